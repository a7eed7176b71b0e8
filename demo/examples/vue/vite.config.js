import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag === 'spam-sweeper';

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
