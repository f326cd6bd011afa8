// The modules that tools/playground/build.js supplies.

declare module 'vtc:engine' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'vtc:lessons' {
  const lessons: { id: string; title: string; paragraphs: string[]; template: string }[];
  export default lessons;
}

declare module 'vtc:guest-scripts' {
  const scripts: import('../runtime/runtime.js').GuestScripts;
  export default scripts;
}

declare module '*.html' {
  const text: string;
  export default text;
}
