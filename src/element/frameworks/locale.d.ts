// A language's file registers itself, and exports nothing.
export {};
