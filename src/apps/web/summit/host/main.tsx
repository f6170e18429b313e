import '../../../../shell/web/theme.css';
import { render } from 'preact';
import { HostApp } from '../../../../games/summit/web/host/app.tsx';
import { HostGate } from '../../../../games/summit/web/host-gate.tsx';

render(
  <HostGate>
    <HostApp />
  </HostGate>,
  document.getElementById('page') ?? document.body,
);
