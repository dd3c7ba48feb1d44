const { createSim } = require('plimsoll');
require('plimsoll/element');
const { report } = require('./report.cjs');

report(createSim);
