// What the page of web/runtime/sandbox.js passes to these scripts. It also picks their `document`.
declare const Vue2: any;
declare const Vue3: any;
declare const port: MessagePort;
