// Wails writes a package's enums in a random order, which would show as a change at every run.
import { readFileSync, writeFileSync } from 'node:fs';

const [path] = process.argv.slice(2);
const sorted = (run) => run.split(/(?=\texport enum )/).sort().join('');
writeFileSync(path, readFileSync(path, 'utf8').replace(/(\texport enum [^}]*\}\n)+/g, sorted));
