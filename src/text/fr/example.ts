import type { Dictionary } from '../english.ts';

export const example: Dictionary['example'] = [
  'Baillard range 41 dans R00, pour que vous ayez ses dés, puis lance le programme YAMS.',

  'Deux quatre, c’est un début. Il les garde et en cherche d’autres.',
  'Un troisième quatre. Il en tente un de plus au dernier lancer.',
  'Quatre quatre ! Ils rapportent bien plus au Carré qu’à la case Quatre.',

  'Il ne manque qu’un quatre pour la suite : il la tente.',
  'Toujours pas de quatre. Dernier essai pour la suite.',
  'La suite est ratée. Un petit total comme celui-ci convient au Moins.',

  'Il garde ses trois quatre, pour voir venir.',
  'Avec deux six, c’est un full. Il s’arrête là avec R/S, et le marque.',

  'Les six rapportent le plus : il garde les deux.',
  'Rien de mieux. Il retente les six.',
  'Quatre six, mais le Carré est déjà pris. Ils comptent aussi comme Brelan.',

  'Il lui faut des six pour la prime : il en garde deux.',
  'Pas de nouveau six. Il réessaie.',
  'Quatre six à la case Six : un grand pas vers la prime.',

  'Encore deux six : il rêve d’un yams.',
  'Quatre six. Il n’en manque plus qu’un.',
  'Cinq dés identiques : yams ! C’est la meilleure case de la feuille.',

  'La case Quatre est libre : il garde ses quatre.',
  'Toujours deux. Il réessaie.',
  'Avec trois quatre, il reste en course pour la prime.',

  'Au tour des cinq.',
  'Trois cinq. Il les garde et en espère d’autres.',
  'Trois cinq, c’est assez pour la case Cinq.',

  'Déjà trois deux, et leur case est libre.',
  'Quatre deux. Autant relancer le dernier dé.',
  'Quatre deux à la case Deux : il ne manque qu’un point pour la prime.',

  'Le Plus doit battre les 17 du Moins : il garde les six.',
  'Il relance les deux petits dés, pour un meilleur total.',
  'La case Six est prise, mais un total de 27 fait un beau Plus.',

  'Un seul as suffit pour la prime : il garde les deux.',
  'Pas de nouvel as. Il réessaie.',
  'Deux as, c’est peu, mais ils lui valent la prime de 30.',

  'La case Trois est libre, et il en a trois.',
  'Il tente encore un quatrième trois.',
  'Il marque ses trois. Il ne reste que la suite.',

  'Il a 1 2 3 4, et relance le trois en trop.',
  'La suite ! Il s’arrête avec R/S, et remplit sa dernière case.',
];
