// What `spam-sweeper/jsx` and `spam-sweeper/vue` are at run time: they bring types alone.
export {};
