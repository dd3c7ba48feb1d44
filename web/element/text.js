export * from '../render/text.js';
