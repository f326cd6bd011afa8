import engineBytes from 'vtc:engine';
import { loadEngine } from '../engine/engine.js';
import { Playground } from './playground.js';
import { fromFragment } from './state.js';

const playground = new Playground(await loadEngine(engineBytes));
playground.mount(document.body);
addEventListener('hashchange', () => playground.change(fromFragment(location.hash)));
