#!/usr/bin/env node
import { faultCode } from '../files/diskFault';
import { runCommandLine } from './commandLine';

// A reader that has seen enough, such as `head`, is no fault, and a terminal that was closed is heard of by signal.
process.stdout.on('error', (error) => {
  if (faultCode(error) === 'EPIPE') process.exit();
});

process.exitCode = await runCommandLine(process.argv.slice(2));
