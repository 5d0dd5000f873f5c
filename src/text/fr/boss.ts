import type { Dictionary } from '../english.ts';

const PROMPT = 'C:\\RAPPORTS>';

export const boss: Dictionary['boss'] = {
  title: 'Commandes MS-DOS',
  label: 'Invite du DOS',
  wayBack: 'Tapez OK pour revenir au jeu',
  prompt: PROMPT,
  badCommand: 'Commande ou nom de fichier incorrect',
  listing: `${PROMPT}dir

 Répertoire de C:\\RAPPORTS

BUDGET   WK1    41414  02/10/89   9:41
PREVIS   WK1    18207  03/10/89  14:15
NOTE     TXT     1288  04/10/89   8:30
     3 fichier(s)  9123840 octets libres
`,
};
