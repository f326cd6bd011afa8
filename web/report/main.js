import { showAuditReport } from './audit-page.js';
import { showBenchReport } from './bench-page.js';

const reportData = JSON.parse(document.getElementById('data')?.textContent ?? '');
if (document.body.dataset.report === 'bench') showBenchReport(reportData);
else showAuditReport(reportData);
