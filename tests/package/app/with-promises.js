// No top-level await and no DOM, so that it can be bundled in any format for any platform.
import { solve } from 'sofa-heist';

solve('......\n.BBB.X\n.B.B.X\nDDCC.Y\n..AAAY').then(({ status, cost }) => console.log(status, cost));
