import { createSim } from 'plimsoll';
import 'plimsoll/element';
import { report } from './report.cjs';

report(createSim);
