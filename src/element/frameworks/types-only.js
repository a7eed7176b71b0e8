// What the entries for React, Vue, Preact and Solid are at run time: they bring types alone.
export {};
