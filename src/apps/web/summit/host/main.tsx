import '../../../../shell/web/theme.css';
import { render } from 'preact';
import { HostApp } from '../../../../classroom/web/host/app.tsx';
import { HostGate } from '../../../../classroom/web/host/gate.tsx';

render(
  <HostGate>
    <HostApp />
  </HostGate>,
  document.getElementById('page') ?? document.body,
);
