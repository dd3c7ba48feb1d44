export { defineElement } from './figure.js';
