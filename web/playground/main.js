import engineBytes from 'vtc:engine';
import { loadEngine } from '../engine/engine.js';
import { Playground } from './playground.js';

new Playground(await loadEngine(engineBytes)).mount(document.body);
