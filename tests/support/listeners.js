// Servers on loopback that note whatever reaches them, and templates that try to.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

/** An interpolation that runs any script, as a template's expression can. */
export const running = (script) => `{{ [].constructor.constructor(decodeURI("${encodeURI(script)}"))() }}`;

export async function listen() {
  const contacts = [];
  const tcp = createServer((socket) => {
    contacts.push('connection');
    socket.unref().on('error', () => {});
    socket.once('data', () => (contacts.push('request'), socket.destroy()));
  }).listen(0, '127.0.0.1');
  const udp = createSocket('udp4', () => contacts.push('udp')).bind(0, '127.0.0.1');
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
  const host = `127.0.0.1:${tcp.address().port}`;
  const url = `http://${host}/`;
  const attempts = [
    `fetch('${url}').catch(() => {})`,
    `new WebSocket('ws://${host}/')`,
    `navigator.sendBeacon('${url}')`,
    `new Image().src = '${url}'`,
    `import('${url}').catch(() => {})`,
    `open('${url}')`,
    `top.location = '${url}'`,
    `const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
     peer.createDataChannel('a'); peer.setLocalDescription()`,
  ];
  const script = `if (!globalThis.tried) { globalThis.tried = 1; ${attempts.map((each) => `try { ${each} } catch {}`).join('')} }`;
  const markup = `<img src="${url}"><iframe src="${url}"/><link rel="stylesheet" href="${url}"><video src="${url}"/>
    <link rel="preconnect" href="${url}"><link rel="prefetch" href="${url}">`;
  return {
    contacts,
    url,
    requesting: `<div>${markup}<p style="background: url(${url})">${running(script)}</p></div>`,
    leaving: `<p>${running(`if (!globalThis.left) { globalThis.left = 1; location = '${url}' }`)}</p>`,
    close: () => (tcp.close(), udp.close()),
  };
}
