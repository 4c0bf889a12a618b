// Preloaded into the installs that check.ts tries. A package's install script is noted, and may open no connection.
const { appendFileSync } = require('node:fs');
const { Socket } = require('node:net');

const { npm_lifecycle_event: event = '', npm_package_name: name, INSTALL_SCRIPTS_LOG: log } = process.env;

if (log && /^(?:pre|post)?install$/.test(event)) {
  appendFileSync(log, `ran ${name}\n`);
  Socket.prototype.connect = () => {
    appendFileSync(log, `connected ${name}\n`);
    throw new Error(`The install script of ${name} tried to use the network`);
  };
}
