/** The workbench: the calculator's programs on one side of it, and its registers, printer or ports on the other. */
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { workbenchLine } from '../../text/guide.ts';
import { usePage } from '../context.ts';
import { SIDE_VIEWS, placeOf, WORKBENCH_VIEWS } from '../shell/place.ts';
import { ViewSwitch } from '../widgets/ViewSwitch.tsx';
import { PortsPanel } from './ports/PortsPanel.tsx';
import { PrinterPanel } from './printer/PrinterPanel.tsx';
import { ProgramsPanel } from './ProgramsPanel.tsx';
import { RegistersPanel } from './RegistersPanel.tsx';
import './workbench.css';

const SIDE_PANELS = { registers: RegistersPanel, printer: PrinterPanel, ports: PortsPanel };

/** Says what the keys do now, or why the last one did nothing. */
function StatusLine(): JSX.Element {
  const { text, cues, screen } = usePage();
  return (
    <p class="help" classList={{ refusal: cues.refusal() !== null }} role="status">
      {cues.remark() ??
        cues.refusal() ??
        screen.shown().caption?.() ??
        workbenchLine(screen.board(), text())}
    </p>
  );
}

export default function Workbench(): JSX.Element {
  const page = usePage();
  const { text } = page;
  const place = placeOf(page);
  return (
    <>
      <ProgramsPanel />
      <div class="side-column">
        <StatusLine />
        <ViewSwitch
          views={SIDE_VIEWS}
          names={text().workbench.views}
          value={place.sideView()}
          onChange={place.setWorkbenchView}
        />
        <Dynamic component={SIDE_PANELS[place.sideView()]} />
      </div>
      <div class="view-bar">
        <ViewSwitch
          views={WORKBENCH_VIEWS}
          names={text().workbench.views}
          value={place.workbenchView()}
          onChange={place.setWorkbenchView}
        />
      </div>
    </>
  );
}
