const LIFECYCLE = [
  'attributeChangedCallback',
  'connectedCallback',
  'disconnectedCallback',
  'attachInternals',
  'formDisabledCallback',
  'formResetCallback',
];

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#') && !LIFECYCLE.includes(name);

/** Leaves the one class that ships, with its public members, under the entries that export it. */
const publicOnly = {
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const element = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .find(({ name }) => name === 'SpamSweeper');
    element.members = element.members.filter(isPublic);
    element.superclass = { name: 'LitElement', package: 'lit' };
    for (const entry of [...element.members, ...element.attributes]) delete entry.inheritedFrom;
    const declaration = { name: element.name, module: 'dist/element.js' };
    const exported = { kind: 'js', name: element.name, declaration };
    const defined = { kind: 'custom-element-definition', name: element.tagName, declaration };
    // The first version that has cssStates.
    manifest.schemaVersion = '2.1.0';
    manifest.modules = [
      {
        kind: 'javascript-module',
        path: 'dist/element.js',
        declarations: [element],
        exports: [exported],
      },
      {
        kind: 'javascript-module',
        path: 'dist/index.js',
        declarations: [],
        exports: [exported, defined],
      },
    ];
  },
};

export default {
  globs: ['src/element/settings-element.ts', 'src/element/spam-sweeper.ts'],
  litelement: true,
  packagejson: false,
  quiet: true,
  plugins: [publicOnly],
};
