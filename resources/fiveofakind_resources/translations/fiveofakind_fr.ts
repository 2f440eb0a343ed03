<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
    <extra-origin>Machine translation. No native speaker has checked it.</extra-origin>
    <context>
        <name>fiveofakind</name>
        <message>
            <source>"in_order" allows no "joker"</source>
            <comment>reason</comment>
            <translation>"in_order" ne permet pas de "joker"</translation>
        </message>
        <message>
            <source>"pays" must be a number, all or matched, not {value}</source>
            <comment>reason</comment>
            <translation>"pays" doit être un nombre, all ou matched, et non {value}</translation>
        </message>
        <message>
            <source>"{key}" is empty</source>
            <comment>reason</comment>
            <translation>"{key}" est vide</translation>
        </message>
        <message>
            <source>"{key}" is missing</source>
            <comment>reason</comment>
            <translation>il manque "{key}"</translation>
        </message>
        <message>
            <source>"{key}" is {value}, not an ISO 8601 time such as 2026-03-01T19:04:00Z</source>
            <comment>reason</comment>
            <translation>"{key}" vaut {value}, et non une date ISO 8601 comme 2026-03-01T19:04:00Z</translation>
        </message>
        <message>
            <source>"{key}" must be a list, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" doit être une liste, et non {value}</translation>
        </message>
        <message>
            <source>"{key}" must be text, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" doit être du texte, et non {value}</translation>
        </message>
        <message>
            <source>"{key}" must be true or false, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" doit être true ou false, et non {value}</translation>
        </message>
        <message>
            <source>"{setting}" must be {least} to {most}, not {value}</source>
            <comment>reason</comment>
            <translation>"{setting}" doit être entre {least} et {most}, et non {value}</translation>
        </message>
        <message>
            <source>"{what}" has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>"{what}" dépasse la limite de 400 chiffres</translation>
        </message>
        <message>
            <source>"{what}" must be a whole number, not {value}</source>
            <comment>reason</comment>
            <translation>"{what}" doit être un nombre entier, et non {value}</translation>
        </message>
        <message numerus="yes">
            <source>%Ln changed</source>
            <translation>
                <numerusform>%Ln modifiée</numerusform>
                <numerusform>%Ln modifiées</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) played</source>
            <translation>
                <numerusform>%Ln jour joué</numerusform>
                <numerusform>%Ln jours joués</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) running</source>
            <translation>
                <numerusform>%Ln jour de suite</numerusform>
                <numerusform>%Ln jours de suite</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln defeat(s)</source>
            <translation>
                <numerusform>%Ln défaite</numerusform>
                <numerusform>%Ln défaites</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln draw(s)</source>
            <translation>
                <numerusform>%Ln nul</numerusform>
                <numerusform>%Ln nuls</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln fault(s)</source>
            <translation>
                <numerusform>%Ln erreur</numerusform>
                <numerusform>%Ln erreurs</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln full card(s)</source>
            <translation>
                <numerusform>%Ln feuille pleine</numerusform>
                <numerusform>%Ln feuilles pleines</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s)</source>
            <translation>
                <numerusform>%Ln partie</numerusform>
                <numerusform>%Ln parties</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s) had two different copies. The one that gave way is in Removed Games:</source>
            <translation>
                <numerusform>%Ln partie avait deux versions. Celle qui a été écartée est dans les Parties retirées :</numerusform>
                <numerusform>%Ln parties avaient deux versions. Celles qui ont été écartées sont dans les Parties retirées :</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln missed problem(s) will come back, from tomorrow on.</source>
            <translation>
                <numerusform>%Ln exercice manqué reviendra à partir de demain.</numerusform>
                <numerusform>%Ln exercices manqués reviendront à partir de demain.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more change(s)</source>
            <translation>
                <numerusform>%Ln autre changement</numerusform>
                <numerusform>%Ln autres changements</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more game(s) could be rescued.</source>
            <translation>
                <numerusform>%Ln autre partie a pu être sauvée.</numerusform>
                <numerusform>%Ln autres parties ont pu être sauvées.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln new game(s)</source>
            <translation>
                <numerusform>%Ln nouvelle partie</numerusform>
                <numerusform>%Ln nouvelles parties</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln opponent(s)</source>
            <translation>
                <numerusform>%Ln adversaire</numerusform>
                <numerusform>%Ln adversaires</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln player(s)</source>
            <translation>
                <numerusform>%Ln joueur</numerusform>
                <numerusform>%Ln joueurs</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln point(s)</source>
            <translation>
                <numerusform>%Ln point</numerusform>
                <numerusform>%Ln points</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s)</source>
            <translation>
                <numerusform>%Ln lancer</numerusform>
                <numerusform>%Ln lancers</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) a turn</source>
            <translation>
                <numerusform>%Ln lancer par tour</numerusform>
                <numerusform>%Ln lancers par tour</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) left</source>
            <translation>
                <numerusform>Encore %Ln lancer</numerusform>
                <numerusform>Encore %Ln lancers</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored already</source>
            <translation>
                <numerusform>%Ln déjà enregistrée</numerusform>
                <numerusform>%Ln déjà enregistrées</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored game(s) cannot be replayed and will be left out of statistics and exports. The moves are kept in {path}</source>
            <translation>
                <numerusform>%Ln partie enregistrée ne peut pas être rejouée et sera exclue des statistiques et des exports. Les coups sont conservés dans {path}</numerusform>
                <numerusform>%Ln parties enregistrées ne peuvent pas être rejouées et seront exclues des statistiques et des exports. Les coups sont conservés dans {path}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln to go</source>
            <translation>
                <numerusform>reste %Ln</numerusform>
                <numerusform>reste %Ln</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln will be skipped</source>
            <translation>
                <numerusform>%Ln sera ignorée</numerusform>
                <numerusform>%Ln seront ignorées</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln win(s)</source>
            <translation>
                <numerusform>%Ln victoire</numerusform>
                <numerusform>%Ln victoires</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln won</source>
            <translation>
                <numerusform>%Ln gagné</numerusform>
                <numerusform>%Ln gagnés</numerusform>
            </translation>
        </message>
        <message>
            <source>&amp;Abandon It</source>
            <translation>&amp;Abandonner</translation>
        </message>
        <message>
            <source>&amp;About Five of a Kind</source>
            <translation>À &amp;propos de Five of a Kind</translation>
        </message>
        <message>
            <source>&amp;Actual Size</source>
            <translation>&amp;Taille réelle</translation>
        </message>
        <message>
            <source>&amp;Analysis Board</source>
            <translation>Plateau d’ana&amp;lyse</translation>
        </message>
        <message>
            <source>&amp;Animation:</source>
            <translation>&amp;Animation :</translation>
        </message>
        <message>
            <source>&amp;Back to the Set-Up</source>
            <translation>&amp;Retour à la position</translation>
        </message>
        <message>
            <source>&amp;Bring Back</source>
            <translation>Ré&amp;cupérer</translation>
        </message>
        <message>
            <source>&amp;Carry On</source>
            <translation>&amp;Continuer</translation>
        </message>
        <message>
            <source>&amp;Coach</source>
            <translation>&amp;Coach</translation>
        </message>
        <message>
            <source>&amp;Continue It</source>
            <translation>&amp;Continuer</translation>
        </message>
        <message>
            <source>&amp;Delete</source>
            <translation>&amp;Supprimer</translation>
        </message>
        <message>
            <source>&amp;Discard</source>
            <translation>&amp;Abandonner</translation>
        </message>
        <message>
            <source>&amp;Empty the Card</source>
            <translation>&amp;Vider la feuille</translation>
        </message>
        <message>
            <source>&amp;Enter a Result…</source>
            <translation>&amp;Saisir un résultat…</translation>
        </message>
        <message>
            <source>&amp;Export Games…</source>
            <translation>&amp;Exporter les parties…</translation>
        </message>
        <message>
            <source>&amp;Export…</source>
            <translation>&amp;Exporter…</translation>
        </message>
        <message>
            <source>&amp;Full Screen</source>
            <translation>&amp;Plein écran</translation>
        </message>
        <message>
            <source>&amp;Game</source>
            <translation>&amp;Jeu</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>Aid&amp;e</translation>
        </message>
        <message>
            <source>&amp;Hide</source>
            <translation>&amp;Masquer</translation>
        </message>
        <message>
            <source>&amp;Hint</source>
            <translation>&amp;Conseil</translation>
        </message>
        <message>
            <source>&amp;Import</source>
            <translation>&amp;Importer</translation>
        </message>
        <message>
            <source>&amp;Import, Export and Backups…</source>
            <translation>Import, e&amp;xport et sauvegardes…</translation>
        </message>
        <message>
            <source>&amp;Import…</source>
            <translation>&amp;Importer…</translation>
        </message>
        <message>
            <source>&amp;Join</source>
            <translation>&amp;Rejoindre</translation>
        </message>
        <message>
            <source>&amp;Join the Game…</source>
            <translation>&amp;Rejoindre la partie…</translation>
        </message>
        <message>
            <source>&amp;Language:</source>
            <translation>&amp;Langue :</translation>
        </message>
        <message>
            <source>&amp;Leave</source>
            <translation>&amp;Quitter</translation>
        </message>
        <message>
            <source>&amp;Leave Deleted</source>
            <translation>&amp;Laisser supprimées</translation>
        </message>
        <message>
            <source>&amp;Leave the Game…</source>
            <translation>&amp;Quitter la partie…</translation>
        </message>
        <message>
            <source>&amp;Licence of:</source>
            <translation>&amp;Licence de :</translation>
        </message>
        <message>
            <source>&amp;Mend the Result…</source>
            <translation>&amp;Corriger le résultat…</translation>
        </message>
        <message>
            <source>&amp;Merge</source>
            <translation>&amp;Fusionner</translation>
        </message>
        <message>
            <source>&amp;Merge…</source>
            <translation>&amp;Fusionner…</translation>
        </message>
        <message>
            <source>&amp;Mute</source>
            <translation>&amp;Couper le son</translation>
        </message>
        <message>
            <source>&amp;New Game…</source>
            <translation>&amp;Nouvelle partie…</translation>
        </message>
        <message>
            <source>&amp;New Person…</source>
            <translation>&amp;Nouvelle personne…</translation>
        </message>
        <message>
            <source>&amp;Next Mistake</source>
            <translation>Erreur &amp;suivante</translation>
        </message>
        <message>
            <source>&amp;No</source>
            <translation>&amp;Non</translation>
        </message>
        <message>
            <source>&amp;No, Quit</source>
            <translation>&amp;Non, quitter</translation>
        </message>
        <message>
            <source>&amp;People…</source>
            <translation>&amp;Personnes…</translation>
        </message>
        <message>
            <source>&amp;Play On from Here</source>
            <translation>&amp;Jouer à partir d’ici</translation>
        </message>
        <message>
            <source>&amp;Players</source>
            <translation>J&amp;oueurs</translation>
        </message>
        <message>
            <source>&amp;Points to let pass:</source>
            <translation>Tolérance en &amp;points :</translation>
        </message>
        <message>
            <source>&amp;Practice</source>
            <translation>&amp;Entraînement</translation>
        </message>
        <message>
            <source>&amp;Preferences…</source>
            <translation>&amp;Préférences…</translation>
        </message>
        <message>
            <source>&amp;Previous Mistake</source>
            <translation>Erreur &amp;précédente</translation>
        </message>
        <message>
            <source>&amp;Put It Aside</source>
            <translation>&amp;Mettre de côté</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>&amp;Quitter</translation>
        </message>
        <message>
            <source>&amp;Quit Anyway</source>
            <translation>&amp;Quitter quand même</translation>
        </message>
        <message>
            <source>&amp;Remove</source>
            <translation>&amp;Retirer</translation>
        </message>
        <message>
            <source>&amp;Replace</source>
            <translation>&amp;Remplacer</translation>
        </message>
        <message>
            <source>&amp;Restore</source>
            <translation>&amp;Restaurer</translation>
        </message>
        <message>
            <source>&amp;Review This Game</source>
            <translation>&amp;Analyser cette partie</translation>
        </message>
        <message>
            <source>&amp;Roll</source>
            <translation>&amp;Lancer</translation>
        </message>
        <message>
            <source>&amp;Rules and Keys</source>
            <translation>&amp;Règles et touches</translation>
        </message>
        <message>
            <source>&amp;Rules:</source>
            <translation>&amp;Règles :</translation>
        </message>
        <message>
            <source>&amp;Save</source>
            <translation>&amp;Enregistrer</translation>
        </message>
        <message>
            <source>&amp;Show</source>
            <translation>&amp;Afficher</translation>
        </message>
        <message>
            <source>&amp;Statistics</source>
            <translation>&amp;Statistiques</translation>
        </message>
        <message>
            <source>&amp;Table:</source>
            <translation>&amp;Table :</translation>
        </message>
        <message>
            <source>&amp;Tutor</source>
            <translation>&amp;Tuteur</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>&amp;Affichage</translation>
        </message>
        <message>
            <source>&amp;Who Played, and When…</source>
            <translation>Qui a &amp;joué, et quand…</translation>
        </message>
        <message>
            <source>&amp;Yes</source>
            <translation>&amp;Oui</translation>
        </message>
        <message>
            <source>&amp;Yes, Abandon It</source>
            <translation>&amp;Oui, abandonner</translation>
        </message>
        <message>
            <source>&amp;Yes, Roll</source>
            <translation>&amp;Oui, lancer</translation>
        </message>
        <message>
            <source>&amp;Yes, Write 0</source>
            <translation>&amp;Oui, inscrire 0</translation>
        </message>
        <message>
            <source>1 time in {count}</source>
            <translation>1 fois sur {count}</translation>
        </message>
        <message>
            <source>1 to 5</source>
            <translation>1 à 5</translation>
        </message>
        <message>
            <source>1 to 6</source>
            <translation>1 à 6</translation>
        </message>
        <message>
            <source>1990</source>
            <translation>1990</translation>
        </message>
        <message>
            <source>A blank pad</source>
            <translation>Un bloc vierge</translation>
        </message>
        <message>
            <source>A calculator. Watches your card and plays to win.</source>
            <translation>Un calculateur. Surveille ta feuille et joue pour gagner.</translation>
        </message>
        <message>
            <source>A change of language waits for the next start.
Translations are made by machine.</source>
            <translation>La langue changera au prochain démarrage.
Les traductions sont automatiques.</translation>
        </message>
        <message>
            <source>A change of table waits for the next turn.</source>
            <translation>La table changera au prochain tour.</translation>
        </message>
        <message>
            <source>A chart. The arrow keys read its values.</source>
            <translation>Un graphique. Les touches fléchées lisent ses valeurs.</translation>
        </message>
        <message>
            <source>A computer’s row cannot be taken back.</source>
            <translation>Le coup d’un ordinateur ne peut pas être repris.</translation>
        </message>
        <message numerus="yes">
            <source>A draw: {name} have %Ln point(s) each.</source>
            <translation>
                <numerusform>Égalité : {name} ont %Ln point.</numerusform>
                <numerusform>Égalité : {name} ont %Ln points.</numerusform>
            </translation>
        </message>
        <message>
            <source>A fair day’s work.</source>
            <translation>Une honnête journée de travail.</translation>
        </message>
        <message>
            <source>A fair die</source>
            <translation>Un dé équilibré</translation>
        </message>
        <message>
            <source>A few minutes to play better</source>
            <translation>Quelques minutes pour mieux jouer</translation>
        </message>
        <message>
            <source>A free dice game under the MIT licence, made with Qt {version}. It works offline.
The 1990 table follows “5 of a Kind” by Erin Monaco.
All languages but English are machine translations.</source>
            <translation>Un jeu de dés libre sous licence MIT, fait avec Qt {version}. Il fonctionne hors ligne.
La table de 1990 s’inspire de « 5 of a Kind » d’Erin Monaco.
Hormis l’anglais, toutes les langues sont des traductions automatiques.</translation>
        </message>
        <message>
            <source>A gambler. Chases the big rolls.</source>
            <translation>Un flambeur. Court après les gros coups.</translation>
        </message>
        <message>
            <source>A game is in progress. Put it aside to continue later, or abandon it?</source>
            <translation>Une partie est en cours. La mettre de côté pour plus tard, ou l’abandonner ?</translation>
        </message>
        <message>
            <source>A joker needs the row Five of a Kind.</source>
            <translation>Le joker exige la case « Cinq identiques ».</translation>
        </message>
        <message numerus="yes">
            <source>A match of %Ln game(s)</source>
            <translation>
                <numerusform>Un match en %Ln partie</numerusform>
                <numerusform>Un match en %Ln parties</numerusform>
            </translation>
        </message>
        <message>
            <source>A mix of problems</source>
            <translation>Exercices variés</translation>
        </message>
        <message>
            <source>A name that is changed here changes in this game alone.</source>
            <translation>Un nom modifié ici ne change que dans cette partie.</translation>
        </message>
        <message>
            <source>A new best for {name}. The old one was {best}.</source>
            <translation>Nouveau record pour {name}. L’ancien était de {best}.</translation>
        </message>
        <message>
            <source>A new best score for {name}!</source>
            <translation>Nouveau record pour {name} !</translation>
        </message>
        <message>
            <source>A new name keeps all games and statistics.</source>
            <translation>Changer de nom conserve parties et statistiques.</translation>
        </message>
        <message>
            <source>A new position</source>
            <translation>Une nouvelle position</translation>
        </message>
        <message>
            <source>A par is the price of using up a row, not its average.</source>
            <translation>Le repère est le prix d’une case utilisée, pas sa moyenne.</translation>
        </message>
        <message>
            <source>A round figure, at least.</source>
            <translation>Un chiffre rond, au moins.</translation>
        </message>
        <message>
            <source>A row can be taken back only until the next roll.</source>
            <translation>Un coup ne peut être repris que jusqu’au lancer suivant.</translation>
        </message>
        <message>
            <source>A row cannot be taken back once someone has joined.</source>
            <translation>Un coup ne peut plus être repris après l’arrivée d’un joueur.</translation>
        </message>
        <message>
            <source>A sample of one.</source>
            <translation>Un échantillon de un.</translation>
        </message>
        <message>
            <source>A second table for one or two players, in the style of 1990. It comes with the 1990 rules, and Preferences can choose it for the others.</source>
            <translation>Une seconde table pour un ou deux joueurs, dans le style de 1990. Elle accompagne les règles de 1990, et les Préférences permettent de la choisir pour les autres.</translation>
        </message>
        <message>
            <source>A single game</source>
            <translation>Une seule partie</translation>
        </message>
        <message>
            <source>A small correction.</source>
            <translation>Une légère correction.</translation>
        </message>
        <message>
            <source>A spreadsheet has the points alone. Only a game file keeps the dice.</source>
            <translation>Un tableau ne contient que les points. Seul un fichier de parties conserve les dés.</translation>
        </message>
        <message>
            <source>A star marks a win. You can play a missed day later, and your run goes on.</source>
            <translation>Une étoile marque une victoire. Tu peux rattraper un jour manqué, et ta série continue.</translation>
        </message>
        <message>
            <source>A sum is wrong, and the rows stand</source>
            <comment>reason</comment>
            <translation>Une somme est fausse, et les cases font foi</translation>
        </message>
        <message numerus="yes">
            <source>A trend takes %Ln more game(s).</source>
            <translation>
                <numerusform>Encore %Ln partie pour une tendance.</numerusform>
                <numerusform>Encore %Ln parties pour une tendance.</numerusform>
            </translation>
        </message>
        <message>
            <source>A turn</source>
            <translation>Un tour</translation>
        </message>
        <message>
            <source>A turn has only four rolls. Now pick a row to score.</source>
            <translation>Un tour n’a que quatre lancers. Choisis maintenant une case.</translation>
        </message>
        <message>
            <source>A turn has only three rolls. Now pick a row to score.</source>
            <translation>Un tour n’a que trois lancers. Choisis maintenant une case.</translation>
        </message>
        <message>
            <source>A turn has only two rolls. Now pick a row to score.</source>
            <translation>Un tour n’a que deux lancers. Choisis maintenant une case.</translation>
        </message>
        <message>
            <source>A write-off, not a mistake.</source>
            <translation>Une perte comptable, pas une erreur.</translation>
        </message>
        <message>
            <source>A zero in the wrong row</source>
            <translation>Un zéro dans la mauvaise case</translation>
        </message>
        <message>
            <source>A zero in {row}</source>
            <translation>Un zéro en « {row} »</translation>
        </message>
        <message>
            <source>A&amp;ccount</source>
            <translation>&amp;Bilan</translation>
        </message>
        <message>
            <source>Abandon</source>
            <translation>Abandonner</translation>
        </message>
        <message>
            <source>Abandon this game and restart with the same players?</source>
            <translation>Abandonner cette partie et recommencer avec les mêmes joueurs ?</translation>
        </message>
        <message>
            <source>Abandon this game and restart? The dice will be the same, so it will count as assisted.</source>
            <translation>Abandonner cette partie et recommencer ? Les dés seront les mêmes, elle comptera donc comme assistée.</translation>
        </message>
        <message>
            <source>Abandon this game? It cannot be continued afterwards.</source>
            <translation>Abandonner cette partie ? Tu ne pourras plus la continuer.</translation>
        </message>
        <message>
            <source>Abandon this match? Its finished games stay in the statistics.</source>
            <translation>Abandonner ce match ? Ses parties terminées restent dans les statistiques.</translation>
        </message>
        <message>
            <source>Abandoned</source>
            <translation>Abandonnée</translation>
        </message>
        <message>
            <source>Abandoned. Another try counts as assisted.</source>
            <translation>Abandonnée. Un autre essai compte comme assisté.</translation>
        </message>
        <message numerus="yes">
            <source>Abandoning ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>En cas d’abandon, {name} perd sa série de %Ln victoire.</numerusform>
                <numerusform>En cas d’abandon, {name} perd sa série de %Ln victoires.</numerusform>
            </translation>
        </message>
        <message>
            <source>About Five of a Kind</source>
            <translation>À propos de Five of a Kind</translation>
        </message>
        <message>
            <source>About this game</source>
            <translation>À propos de cette partie</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>Action</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Ajouter</translation>
        </message>
        <message>
            <source>Adds games from a game file, a backup or old score sheets.</source>
            <translation>Ajoute les parties d’un fichier de parties, d’une sauvegarde ou d’anciennes feuilles.</translation>
        </message>
        <message>
            <source>Advanced</source>
            <translation>Avancé</translation>
        </message>
        <message numerus="yes">
            <source>After %Ln game(s)</source>
            <translation>
                <numerusform>Après %Ln partie</numerusform>
                <numerusform>Après %Ln parties</numerusform>
            </translation>
        </message>
        <message>
            <source>All files</source>
            <translation>Tous les fichiers</translation>
        </message>
        <message>
            <source>All five alike</source>
            <translation>Cinq dés identiques</translation>
        </message>
        <message>
            <source>All five dice</source>
            <translation>Les cinq dés</translation>
        </message>
        <message>
            <source>All five dice are held. Let one go, or pick a row to score.</source>
            <translation>Les cinq dés sont gardés. Relâches-en un, ou choisis une case.</translation>
        </message>
        <message>
            <source>All five dice, added up</source>
            <translation>La somme des cinq dés</translation>
        </message>
        <message>
            <source>All in a row, like ducks.</source>
            <translation>En rang d’oignons.</translation>
        </message>
        <message>
            <source>All rules</source>
            <translation>Toutes les règles</translation>
        </message>
        <message>
            <source>All skill, naturally.</source>
            <translation>Que du talent, bien sûr.</translation>
        </message>
        <message>
            <source>All time</source>
            <translation>Depuis le début</translation>
        </message>
        <message>
            <source>All {count}</source>
            <translation>Les {count}</translation>
        </message>
        <message>
            <source>Allow take-backs</source>
            <translation>Autoriser à reprendre</translation>
        </message>
        <message>
            <source>Also after a zero in Five of a Kind</source>
            <translation>Même après un zéro en « Cinq identiques »</translation>
        </message>
        <message>
            <source>Among their own games: {ranks}</source>
            <translation>Parmi leurs propres parties : {ranks}</translation>
        </message>
        <message>
            <source>An extra bonus needs the row Five of a Kind.</source>
            <translation>Le bonus extra exige la case « Cinq identiques ».</translation>
        </message>
        <message>
            <source>An outlier.</source>
            <translation>Une valeur aberrante.</translation>
        </message>
        <message>
            <source>Analysis Board</source>
            <translation>Plateau d’analyse</translation>
        </message>
        <message>
            <source>And they said it wasn’t a strategy.</source>
            <translation>Et on disait que ce n’était pas une stratégie.</translation>
        </message>
        <message>
            <source>Another challenge</source>
            <translation>Un autre défi</translation>
        </message>
        <message>
            <source>Another match?</source>
            <translation>Un autre match ?</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Tous</translation>
        </message>
        <message>
            <source>Any dice</source>
            <translation>Tous les dés</translation>
        </message>
        <message>
            <source>Any open row</source>
            <translation>Toute case libre</translation>
        </message>
        <message>
            <source>Appearance</source>
            <translation>Apparence</translation>
        </message>
        <message>
            <source>Are the dice fair?</source>
            <translation>Les dés sont-ils équilibrés ?</translation>
        </message>
        <message>
            <source>Are you getting better?</source>
            <translation>Est-ce que tu progresses ?</translation>
        </message>
        <message>
            <source>As forecast.</source>
            <translation>Comme prévu.</translation>
        </message>
        <message>
            <source>As on home computers: no bonuses, and cheaper straights.</source>
            <translation>Comme sur les micros d’antan : sans bonus, et des suites moins payées.</translation>
        </message>
        <message>
            <source>Ask for a hint, or put it away</source>
            <translation>Demander un conseil, ou le masquer</translation>
        </message>
        <message>
            <source>Assisted</source>
            <translation>Assistée</translation>
        </message>
        <message>
            <source>At this table a written row is final. Set a Table can allow take-backs.</source>
            <translation>À cette table, une case inscrite est définitive. « Créer une table » peut autoriser à reprendre.</translation>
        </message>
        <message>
            <source>Average dice</source>
            <translation>Chance moyenne</translation>
        </message>
        <message>
            <source>Average of each row</source>
            <translation>Moyenne par case</translation>
        </message>
        <message>
            <source>Average of the last {count}</source>
            <translation>Moyenne des {count} dernières</translation>
        </message>
        <message>
            <source>Average points</source>
            <translation>Points en moyenne</translation>
        </message>
        <message>
            <source>Average score</source>
            <translation>Score moyen</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>Retour</translation>
        </message>
        <message>
            <source>Back to the Game</source>
            <translation>Retour à la partie</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>Sauvegardes</translation>
        </message>
        <message>
            <source>Bear</source>
            <translation>Ours</translation>
        </message>
        <message>
            <source>Bearded man in a woolly hat</source>
            <translation>Barbu en bonnet de laine</translation>
        </message>
        <message>
            <source>Beaten: {levels}</source>
            <translation>Battu : {levels}</translation>
        </message>
        <message>
            <source>Before that it was {before}.</source>
            <translation>Avant, c’était {before}.</translation>
        </message>
        <message>
            <source>Before the first roll</source>
            <translation>Avant le premier lancer</translation>
        </message>
        <message>
            <source>Before you score, ask whether another roll could make more of the dice.</source>
            <translation>Avant d’inscrire, demande-toi si un autre lancer pourrait rapporter plus.</translation>
        </message>
        <message>
            <source>Beginner</source>
            <translation>Débutant</translation>
        </message>
        <message>
            <source>Begun before, so it counts as assisted</source>
            <translation>Déjà commencée, compte donc comme assistée</translation>
        </message>
        <message>
            <source>Best</source>
            <comment>a grade</comment>
            <translation>Optimal</translation>
        </message>
        <message>
            <source>Best losing score</source>
            <translation>Meilleur perdant</translation>
        </message>
        <message>
            <source>Best of nine?</source>
            <translation>On la joue en cinq gagnantes ?</translation>
        </message>
        <message>
            <source>Best scores</source>
            <translation>Meilleurs scores</translation>
        </message>
        <message>
            <source>Best: {move}</source>
            <translation>Le mieux : {move}</translation>
        </message>
        <message>
            <source>Better: {move}</source>
            <translation>Mieux : {move}</translation>
        </message>
        <message>
            <source>Between two players the higher total won, whoever else sat at the table.</source>
            <translation>Entre deux joueurs, le plus haut total l’emporte, quels que soient les autres à la table.</translation>
        </message>
        <message>
            <source>Blue</source>
            <translation>Bleu</translation>
        </message>
        <message>
            <source>Blunder</source>
            <translation>Gaffe</translation>
        </message>
        <message>
            <source>Bonus at {target}</source>
            <translation>Bonus à {target}</translation>
        </message>
        <message>
            <source>Boy in a cap</source>
            <translation>Garçon à casquette</translation>
        </message>
        <message>
            <source>Bring Back &amp;All Deleted</source>
            <translation>Récupérer les &amp;supprimées</translation>
        </message>
        <message>
            <source>Bring them back?</source>
            <translation>Les récupérer ?</translation>
        </message>
        <message numerus="yes">
            <source>Brought back %Ln game(s).</source>
            <translation>
                <numerusform>%Ln partie récupérée.</numerusform>
                <numerusform>%Ln parties récupérées.</numerusform>
            </translation>
        </message>
        <message>
            <source>C&amp;lear the Record…</source>
            <translation>E&amp;ffacer le registre…</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Card Only</source>
            <translation>Feuille seule</translation>
        </message>
        <message>
            <source>Cards whose upper section earned its bonus, finished or not.</source>
            <translation>Les feuilles, finies ou non, qui ont obtenu le bonus du haut.</translation>
        </message>
        <message>
            <source>Casual</source>
            <translation>Amateur</translation>
        </message>
        <message>
            <source>Cat</source>
            <translation>Chat</translation>
        </message>
        <message>
            <source>Challenge “{code}”</source>
            <translation>Défi « {code} »</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>Chance</translation>
        </message>
        <message>
            <source>Chance of winning</source>
            <translation>Chances de gagner</translation>
        </message>
        <message>
            <source>Chance takes any dice, so save it for a roll that would cost more.</source>
            <translation>« Chance » accepte tous les dés : réserve-la à un lancer qui coûterait plus.</translation>
        </message>
        <message>
            <source>Change whatever your family plays differently.</source>
            <translation>Change ce qui se joue autrement dans ta famille.</translation>
        </message>
        <message>
            <source>Changing the record…</source>
            <translation>Modification du registre…</translation>
        </message>
        <message>
            <source>Chasing straights</source>
            <translation>Courir après les suites</translation>
        </message>
        <message>
            <source>Chi-square {value} with 5 degrees of freedom, p = {p}</source>
            <translation>Khi-deux de {value} à 5 degrés de liberté, p = {p}</translation>
        </message>
        <message>
            <source>Choose a point to open that game.</source>
            <translation>Choisis un point pour ouvrir la partie.</translation>
        </message>
        <message>
            <source>Choose a point to review that game.</source>
            <translation>Choisis un point pour analyser la partie.</translation>
        </message>
        <message>
            <source>Choose another subject below.</source>
            <translation>Choisis un autre sujet ci-dessous.</translation>
        </message>
        <message>
            <source>Choose the rules to compare points too.</source>
            <translation>Choisis des règles pour comparer aussi les points.</translation>
        </message>
        <message>
            <source>Choosing problems…</source>
            <translation>Choix des exercices…</translation>
        </message>
        <message>
            <source>Clear the Record</source>
            <translation>Effacer le registre</translation>
        </message>
        <message>
            <source>Clear the games of all people, under all rules? They move to Removed Games, from where you can bring them back. Unfinished games stay.</source>
            <translation>Effacer les parties de tout le monde, pour toutes les règles ? Elles iront dans les Parties retirées, où tu pourras les récupérer. Les parties en cours restent.</translation>
        </message>
        <message>
            <source>Click Record Score, or press Enter, to write it.</source>
            <translation>Clique sur Inscrire ou appuie sur Entrée pour valider.</translation>
        </message>
        <message>
            <source>Click Roll, or press R, to throw the dice.</source>
            <translation>Clique sur Lancer ou appuie sur R pour lancer les dés.</translation>
        </message>
        <message>
            <source>Click a cell to write or correct it, or enter your five dice.</source>
            <translation>Clique sur une case pour la remplir ou la corriger, ou saisis tes cinq dés.</translation>
        </message>
        <message>
            <source>Click a heading to sort, or press Space in its column.</source>
            <translation>Pour trier, clique sur un titre ou appuie sur Espace dans sa colonne.</translation>
        </message>
        <message>
            <source>Click any cell, or move to it and type the points.</source>
            <translation>Clique sur une case, ou sélectionne-la et tape les points.</translation>
        </message>
        <message>
            <source>Click dice to hold them and roll again, or pick a row on the card.</source>
            <translation>Clique sur les dés à garder et relance, ou choisis une case.</translation>
        </message>
        <message>
            <source>Click the GO arrow for the next game.</source>
            <translation>Clique sur la flèche GO pour la partie suivante.</translation>
        </message>
        <message>
            <source>Click the GO arrow to play again.</source>
            <translation>Clique sur la flèche GO pour rejouer.</translation>
        </message>
        <message>
            <source>Click the GO arrow, or press R, to roll.</source>
            <translation>Clique sur la flèche GO ou appuie sur R pour lancer.</translation>
        </message>
        <message>
            <source>Click the dice to roll again, then GO. Or click a row to score.</source>
            <translation>Clique sur les dés à relancer, puis sur GO. Ou clique sur une case.</translation>
        </message>
        <message>
            <source>Click the graph or use the arrow keys. “!” marks a mistake.</source>
            <translation>Clique sur la courbe ou utilise les flèches. « ! » marque une erreur.</translation>
        </message>
        <message>
            <source>Click the stop sign to quit, which keeps the game. Right-click it to restart.</source>
            <translation>Clique sur le panneau stop pour quitter en conservant la partie. Un clic droit la recommence.</translation>
        </message>
        <message>
            <source>Click to quit. Right-click to restart.</source>
            <translation>Clic pour quitter. Clic droit pour recommencer.</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Fermer</translation>
        </message>
        <message>
            <source>Close without importing? What you have mended here will be lost.</source>
            <translation>Fermer sans importer ? Tes corrections seront perdues.</translation>
        </message>
        <message>
            <source>Close without saving these totals?</source>
            <translation>Fermer sans enregistrer ces totaux ?</translation>
        </message>
        <message>
            <source>Coach</source>
            <translation>Coach</translation>
        </message>
        <message>
            <source>Collecting the wrong number</source>
            <translation>Viser le mauvais chiffre</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Couleur</translation>
        </message>
        <message>
            <source>Confirm or cancel a zero</source>
            <translation>Confirmer ou annuler un zéro</translation>
        </message>
        <message>
            <source>Congratulations on your first game! These are the scores to beat.</source>
            <translation>Bravo pour votre première partie ! Voici les scores à battre.</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}!</source>
            <translation>Bravo pour ta première partie, {name} !</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}! {total} is the score to beat.</source>
            <translation>Bravo pour ta première partie, {name} ! Le score à battre est {total}.</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>Continuer</translation>
        </message>
        <message>
            <source>Continue in round {round}</source>
            <translation>Continuer à la manche {round}</translation>
        </message>
        <message>
            <source>Cop&amp;y Result</source>
            <translation>&amp;Copier le résultat</translation>
        </message>
        <message>
            <source>Copied</source>
            <translation>Copié</translation>
        </message>
        <message>
            <source>Copy Result</source>
            <translation>Copier le résultat</translation>
        </message>
        <message>
            <source>Correct {row} for {name}</source>
            <translation>Corriger « {row} » pour {name}</translation>
        </message>
        <message>
            <source>Corrected for {name}: {new}, not {old}.</source>
            <translation>Corrigé pour {name} : {new}, et non {old}.</translation>
        </message>
        <message>
            <source>Costliest decision: round {round}, {points} points</source>
            <translation>Choix le plus coûteux : manche {round}, {points} points</translation>
        </message>
        <message>
            <source>Costliest decision: {name}, round {round}, {points} points</source>
            <translation>Choix le plus coûteux : {name}, manche {round}, {points} points</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Sombre</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>Date</translation>
        </message>
        <message>
            <source>Date</source>
            <comment>reason</comment>
            <translation>Date</translation>
        </message>
        <message>
            <source>Date, day first</source>
            <translation>Date, jour d’abord</translation>
        </message>
        <message>
            <source>Date, month first</source>
            <translation>Date, mois d’abord</translation>
        </message>
        <message>
            <source>Day</source>
            <translation>Jour</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Supprimer</translation>
        </message>
        <message>
            <source>Delete the game of {date}, played by {names}? It moves to Removed Games, and no longer counts for anyone.</source>
            <translation>Supprimer la partie du {date}, jouée par {names} ? Elle ira dans les Parties retirées et ne comptera plus pour personne.</translation>
        </message>
        <message>
            <source>Delete {rules}? The games played under them stay in the record.</source>
            <translation>Supprimer « {rules} » ? Les parties jouées avec ces règles restent dans le registre.</translation>
        </message>
        <message>
            <source>Deleted on {date}</source>
            <translation>Supprimée le {date}</translation>
        </message>
        <message>
            <source>Delete…</source>
            <translation>Supprimer…</translation>
        </message>
        <message>
            <source>Destroy</source>
            <translation>Détruire</translation>
        </message>
        <message numerus="yes">
            <source>Destroy %Ln removed game(s) for good? This cannot be undone.</source>
            <translation>
                <numerusform>Détruire pour de bon %Ln partie retirée ? C’est irréversible.</numerusform>
                <numerusform>Détruire pour de bon %Ln parties retirées ? C’est irréversible.</numerusform>
            </translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>Dés</translation>
        </message>
        <message>
            <source>Dice that are alike, even low ones, usually beat odd high dice.</source>
            <translation>Des dés identiques, même faibles, valent souvent mieux que de gros dés dépareillés.</translation>
        </message>
        <message>
            <source>Dice thrown: {count}</source>
            <translation>Dés lancés : {count}</translation>
        </message>
        <message>
            <source>Die {position}: not rolled yet</source>
            <translation>Dé {position} : pas encore lancé</translation>
        </message>
        <message>
            <source>Die {position}: {face}, {state}</source>
            <translation>Dé {position} : {face}, {state}</translation>
        </message>
        <message>
            <source>Difficulty</source>
            <translation>Difficulté</translation>
        </message>
        <message>
            <source>Difficulty in seat {number}</source>
            <translation>Difficulté à la place {number}</translation>
        </message>
        <message>
            <source>Discard your changes to the rules?</source>
            <translation>Abandonner tes modifications des règles ?</translation>
        </message>
        <message>
            <source>Disk quota exceeded</source>
            <comment>reason</comment>
            <translation>Quota de disque dépassé</translation>
        </message>
        <message>
            <source>Distribution of scores</source>
            <translation>Répartition des scores</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Terminé</translation>
        </message>
        <message>
            <source>Done for today</source>
            <translation>Fini pour aujourd’hui</translation>
        </message>
        <message>
            <source>Don’t mind me.</source>
            <translation>Ne fais pas attention à moi.</translation>
        </message>
        <message>
            <source>Draw</source>
            <comment>a result</comment>
            <translation>Nul</translation>
        </message>
        <message>
            <source>Drawn, {own} to {other}</source>
            <translation>Nul, {own} à {other}</translation>
        </message>
        <message>
            <source>Draws</source>
            <translation>Nuls</translation>
        </message>
        <message>
            <source>During a game</source>
            <translation>Pendant la partie</translation>
        </message>
        <message>
            <source>E&amp;mpty…</source>
            <translation>&amp;Vider…</translation>
        </message>
        <message>
            <source>Each rule set has its own statistics. {name} last played {rules}.</source>
            <translation>Chaque jeu de règles a ses statistiques. {name} a joué en dernier avec « {rules} ».</translation>
        </message>
        <message>
            <source>Each turn, roll up to four times and score the dice in one row.</source>
            <translation>À chaque tour, lance jusqu’à quatre fois et inscris les dés dans une case.</translation>
        </message>
        <message>
            <source>Each turn, roll up to three times and score the dice in one row.</source>
            <translation>À chaque tour, lance jusqu’à trois fois et inscris les dés dans une case.</translation>
        </message>
        <message>
            <source>Each turn, roll up to twice and score the dice in one row.</source>
            <translation>À chaque tour, lance jusqu’à deux fois et inscris les dés dans une case.</translation>
        </message>
        <message>
            <source>Easy</source>
            <translation>Facile</translation>
        </message>
        <message>
            <source>Eight More</source>
            <translation>Encore huit</translation>
        </message>
        <message>
            <source>Empty the Cell</source>
            <translation>Vider la case</translation>
        </message>
        <message>
            <source>End</source>
            <comment>of a replay</comment>
            <translation>Fin</translation>
        </message>
        <message>
            <source>Enter</source>
            <comment>the key</comment>
            <translation>Entrée</translation>
        </message>
        <message numerus="yes">
            <source>Enter %Ln more face(s). Backspace takes one away.</source>
            <translation>
                <numerusform>Saisis encore %Ln dé. Retour arrière en efface un.</numerusform>
                <numerusform>Saisis encore %Ln dés. Retour arrière en efface un.</numerusform>
            </translation>
        </message>
        <message>
            <source>Enter Dice</source>
            <translation>Saisir les dés</translation>
        </message>
        <message>
            <source>Enter Your Name…</source>
            <translation>Saisir ton nom…</translation>
        </message>
        <message>
            <source>Enter a Result</source>
            <translation>Saisir un résultat</translation>
        </message>
        <message>
            <source>Enter a {face}</source>
            <translation>Saisir un {face}</translation>
        </message>
        <message>
            <source>Enter every roll</source>
            <translation>Saisir chaque lancer</translation>
        </message>
        <message>
            <source>Enter the five dice.</source>
            <translation>Saisis les cinq dés.</translation>
        </message>
        <message>
            <source>Enter your five dice first.</source>
            <translation>Saisis d’abord tes cinq dés.</translation>
        </message>
        <message>
            <source>Equal to the best of {name}’s {games} games.</source>
            <translation>{name} égale son record sur {games} parties.</translation>
        </message>
        <message>
            <source>Every field lies fallow some year.</source>
            <translation>Tout champ a son année de jachère.</translation>
        </message>
        <message>
            <source>Every game counts from its first roll. Play one, or import your games from another computer.</source>
            <translation>Chaque partie compte dès son premier lancer. Joues-en une, ou importe tes parties d’un autre ordinateur.</translation>
        </message>
        <message>
            <source>Every game in the record, whatever the filters</source>
            <translation>Toutes les parties du registre, quels que soient les filtres</translation>
        </message>
        <message>
            <source>Every game is played, and the totals are added up.</source>
            <translation>Toutes les parties sont jouées, et les totaux s’additionnent.</translation>
        </message>
        <message>
            <source>Every roll that left five alike, scored or rolled away, in any game.</source>
            <translation>Tous les lancers à cinq dés identiques, inscrits ou relancés, dans toutes les parties.</translation>
        </message>
        <message>
            <source>Every written row, and every bonus.</source>
            <translation>Toutes les cases inscrites et tous les bonus.</translation>
        </message>
        <message>
            <source>Everyone gets the same dice. That reduces luck, but does not remove it.</source>
            <translation>Tout le monde a les mêmes dés. Cela réduit le hasard sans le supprimer.</translation>
        </message>
        <message>
            <source>Everyone needs a name.</source>
            <translation>Il faut un nom à chacun.</translation>
        </message>
        <message>
            <source>Everyone’s first game under these rules. These are the scores to beat.</source>
            <translation>Première partie de chacun avec ces règles. Voici les scores à battre.</translation>
        </message>
        <message>
            <source>Exactly {dice}</source>
            <translation>Exactement {dice}</translation>
        </message>
        <message>
            <source>Example</source>
            <translation>Exemple</translation>
        </message>
        <message>
            <source>Expected total</source>
            <translation>Total attendu</translation>
        </message>
        <message>
            <source>Expected total {total}: {now} this turn and {later} in later turns.</source>
            <translation>Total attendu {total} : {now} à ce tour et {later} aux suivants.</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>Expert</translation>
        </message>
        <message>
            <source>Export Games</source>
            <translation>Exporter les parties</translation>
        </message>
        <message>
            <source>Export Games…</source>
            <translation>Exporter les parties…</translation>
        </message>
        <message>
            <source>Export a &amp;Spreadsheet…</source>
            <translation>Exporter un &amp;tableau…</translation>
        </message>
        <message>
            <source>Export a Spreadsheet</source>
            <translation>Exporter un tableau</translation>
        </message>
        <message numerus="yes">
            <source>Exported %Ln game(s) to {path}</source>
            <translation>
                <numerusform>%Ln partie exportée vers {path}</numerusform>
                <numerusform>%Ln parties exportées vers {path}</numerusform>
            </translation>
        </message>
        <message>
            <source>Exporting games…</source>
            <translation>Export des parties…</translation>
        </message>
        <message>
            <source>Extra bonus</source>
            <translation>Bonus extra</translation>
        </message>
        <message>
            <source>Extra bonus: {bonus}!</source>
            <translation>Bonus extra : {bonus} !</translation>
        </message>
        <message>
            <source>Face</source>
            <translation>Face</translation>
        </message>
        <message>
            <source>Fair dice come out at least this uneven {share} of the time.</source>
            <translation>Des dés équilibrés sont au moins aussi irréguliers dans {share} des cas.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven less than {share} of the time. Repeated seeds or imported games with invented rolls can cause that.</source>
            <translation>Des dés équilibrés sont aussi irréguliers dans moins de {share} des cas. Des graines réutilisées ou des parties importées aux lancers inventés peuvent l’expliquer.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven {share} of the time. More games will tell.</source>
            <translation>Des dés équilibrés sont aussi irréguliers dans {share} des cas. D’autres parties trancheront.</translation>
        </message>
        <message>
            <source>Family</source>
            <translation>Famille</translation>
        </message>
        <message>
            <source>Fast</source>
            <translation>Rapide</translation>
        </message>
        <message>
            <source>Faults and notes</source>
            <translation>Erreurs et notes</translation>
        </message>
        <message>
            <source>Felt</source>
            <translation>Feutre</translation>
        </message>
        <message>
            <source>File name too long</source>
            <comment>reason</comment>
            <translation>Nom de fichier trop long</translation>
        </message>
        <message>
            <source>File too large</source>
            <comment>reason</comment>
            <translation>Fichier trop volumineux</translation>
        </message>
        <message>
            <source>Filed under income.</source>
            <translation>Classé dans les recettes.</translation>
        </message>
        <message>
            <source>Fill a card, and its score will appear here.</source>
            <translation>Remplis une feuille, et son score apparaîtra ici.</translation>
        </message>
        <message>
            <source>Fill every row of your card, one row each turn. The highest total wins.</source>
            <translation>Remplis toutes les cases de ta feuille, une par tour. Le plus haut total gagne.</translation>
        </message>
        <message>
            <source>Final cards</source>
            <translation>Feuilles finales</translation>
        </message>
        <message>
            <source>Final score</source>
            <translation>Score final</translation>
        </message>
        <message>
            <source>Fine weather you’re having.</source>
            <translation>Beau temps, par chez toi.</translation>
        </message>
        <message>
            <source>Finish</source>
            <translation>Terminer</translation>
        </message>
        <message>
            <source>Finish a game against a computer or a friend, and it will appear here.</source>
            <translation>Termine une partie contre un ordinateur ou un ami, et elle apparaîtra ici.</translation>
        </message>
        <message>
            <source>Finish a game without hints, and the coach will grade your play.</source>
            <translation>Termine une partie sans conseil, et le coach évaluera ton jeu.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then empty the cell.</source>
            <translation>Termine d’abord le tour, puis vide la case.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then write the other card.</source>
            <translation>Termine d’abord le tour, puis remplis l’autre feuille.</translation>
        </message>
        <message>
            <source>Finished</source>
            <translation>Terminée</translation>
        </message>
        <message>
            <source>Finished games of two or more seats. Abandoning a game is not a loss.</source>
            <translation>Les parties terminées à deux joueurs ou plus. Un abandon n’est pas une défaite.</translation>
        </message>
        <message>
            <source>Five of a Kind</source>
            <comment>the row</comment>
            <translation>Cinq identiques</translation>
        </message>
        <message>
            <source>Five of a Kind cannot start.</source>
            <translation>Five of a Kind ne peut pas démarrer.</translation>
        </message>
        <message>
            <source>Five of a kind!</source>
            <translation>Cinq identiques !</translation>
        </message>
        <message numerus="yes">
            <source>Five of a kind! Pick “{row}” on the card for %Ln point(s).</source>
            <translation>
                <numerusform>Cinq identiques ! Choisis « {row} » sur la feuille pour %Ln point.</numerusform>
                <numerusform>Cinq identiques ! Choisis « {row} » sur la feuille pour %Ln points.</numerusform>
            </translation>
        </message>
        <message>
            <source>Five-kind rolls</source>
            <translation>Cinq identiques</translation>
        </message>
        <message>
            <source>Five-kind rolls in a game</source>
            <translation>Cinq identiques en une partie</translation>
        </message>
        <message>
            <source>Fives</source>
            <translation>Cinq</translation>
        </message>
        <message>
            <source>Fixed points</source>
            <translation>Points fixes</translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the file’s copy now counts. The earlier one is in Removed Games:</source>
            <translation>
                <numerusform>Pour %Ln partie, la version du fichier compte désormais. L’ancienne est dans les Parties retirées :</numerusform>
                <numerusform>Pour %Ln parties, la version du fichier compte désormais. L’ancienne est dans les Parties retirées :</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the record’s copy still counts. The file’s is in Removed Games:</source>
            <translation>
                <numerusform>Pour %Ln partie, la version du registre compte toujours. Celle du fichier est dans les Parties retirées :</numerusform>
                <numerusform>Pour %Ln parties, la version du registre compte toujours. Celle du fichier est dans les Parties retirées :</numerusform>
            </translation>
        </message>
        <message>
            <source>For five alike, once Five of a Kind holds points.</source>
            <translation>Pour cinq dés identiques, si leur case a déjà des points.</translation>
        </message>
        <message>
            <source>For hints on holding, the tutor and the review. Otherwise only points are kept.</source>
            <translation>Pour les conseils sur les dés à garder, le tuteur et l’analyse. Sinon, seuls les points sont conservés.</translation>
        </message>
        <message>
            <source>For the win</source>
            <translation>Pour gagner</translation>
        </message>
        <message>
            <source>For your next game:</source>
            <translation>Pour ta prochaine partie :</translation>
        </message>
        <message>
            <source>For {name} this game counts as abandoned, and the card cannot be taken up again. For the others nothing changes.</source>
            <translation>Pour {name}, cette partie compte comme abandonnée, et la feuille ne pourra pas être reprise. Pour les autres, rien ne change.</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>Avancer</translation>
        </message>
        <message>
            <source>Four of a Kind</source>
            <translation>Carré</translation>
        </message>
        <message>
            <source>Four or more alike</source>
            <translation>Au moins quatre identiques</translation>
        </message>
        <message>
            <source>Fours</source>
            <translation>Quatre</translation>
        </message>
        <message>
            <source>Fox</source>
            <translation>Renard</translation>
        </message>
        <message>
            <source>Friends who use the same code and rules get the same game.</source>
            <translation>Avec le même code et les mêmes règles, tes amis ont la même partie.</translation>
        </message>
        <message>
            <source>Frog</source>
            <translation>Grenouille</translation>
        </message>
        <message>
            <source>From your game of {date}</source>
            <translation>De ta partie du {date}</translation>
        </message>
        <message>
            <source>Full House</source>
            <translation>Full</translation>
        </message>
        <message>
            <source>Full screen</source>
            <translation>Plein écran</translation>
        </message>
        <message>
            <source>Further five alike are ordinary dice.</source>
            <translation>Les cinq identiques suivants sont des dés ordinaires.</translation>
        </message>
        <message>
            <source>Further five alike fit any lower row, if their upper row is written.</source>
            <translation>Les cinq identiques suivants valent pour toute case du bas, si leur case du haut est remplie.</translation>
        </message>
        <message>
            <source>Further five alike take their upper row, or else fit any lower one.</source>
            <translation>Les cinq identiques suivants vont dans leur case du haut, sinon dans toute case du bas.</translation>
        </message>
        <message>
            <source>GO: roll</source>
            <translation>GO : lancer</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>of a match</comment>
            <translation>Partie</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>one that is played</comment>
            <translation>Partie</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>reason</comment>
            <translation>Partie</translation>
        </message>
        <message>
            <source>Game by game</source>
            <translation>Partie par partie</translation>
        </message>
        <message>
            <source>Game file</source>
            <translation>Fichier de parties</translation>
        </message>
        <message>
            <source>Game files, backups and score sheets</source>
            <translation>Fichiers de parties, sauvegardes et feuilles</translation>
        </message>
        <message>
            <source>Game of {date}</source>
            <translation>Partie du {date}</translation>
        </message>
        <message>
            <source>Game {game} of {games}</source>
            <translation>Partie {game} sur {games}</translation>
        </message>
        <message>
            <source>Games</source>
            <translation>Parties</translation>
        </message>
        <message>
            <source>Games against a computer count for a winning streak, so only one can be unfinished under these rules. Continue this one, or abandon it and start afresh?</source>
            <translation>Les parties contre un ordinateur comptent pour la série de victoires : une seule peut donc rester en cours avec ces règles. Continuer celle-ci, ou l’abandonner et recommencer ?</translation>
        </message>
        <message>
            <source>Games played</source>
            <translation>Parties jouées</translation>
        </message>
        <message>
            <source>Games played with hints, the tutor or a seed, and repeated challenges.</source>
            <translation>Les parties jouées avec des conseils, le tuteur ou une graine, et les défis rejoués.</translation>
        </message>
        <message>
            <source>Games started. A game starts with its first roll.</source>
            <translation>Les parties commencées. Une partie commence à son premier lancer.</translation>
        </message>
        <message>
            <source>Games, by date</source>
            <translation>Parties, par date</translation>
        </message>
        <message>
            <source>Getting {count} of each face is enough, with {spare} to spare.</source>
            <translation>Il suffit de {count} dés de chaque face, avec {spare} de marge.</translation>
        </message>
        <message>
            <source>Getting {count} of each face is just enough.</source>
            <translation>{count} dés de chaque face suffisent tout juste.</translation>
        </message>
        <message>
            <source>Girl with pigtails</source>
            <translation>Fille à couettes</translation>
        </message>
        <message>
            <source>Go for a straight only when nothing else is as promising.</source>
            <translation>Ne tente une suite que si rien d’autre ne promet autant.</translation>
        </message>
        <message>
            <source>Gold</source>
            <translation>Or</translation>
        </message>
        <message>
            <source>Good</source>
            <comment>a grade</comment>
            <translation>Bon</translation>
        </message>
        <message>
            <source>Grandfather with a bow tie</source>
            <translation>Grand-père à nœud papillon</translation>
        </message>
        <message>
            <source>Grandmother with pearls</source>
            <translation>Grand-mère au collier de perles</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>Vert</translation>
        </message>
        <message>
            <source>Habit</source>
            <translation>Habitude</translation>
        </message>
        <message>
            <source>Happens to the best of barns.</source>
            <translation>Ça arrive dans les meilleures fermes.</translation>
        </message>
        <message>
            <source>Hard</source>
            <translation>Difficile</translation>
        </message>
        <message>
            <source>Have you tried checkers?</source>
            <translation>Tu as essayé les dames ?</translation>
        </message>
        <message>
            <source>He went for {row}.</source>
            <translation>Il visait « {row} ».</translation>
        </message>
        <message>
            <source>Head to head</source>
            <translation>Face-à-face</translation>
        </message>
        <message>
            <source>Headings</source>
            <translation>En-têtes</translation>
        </message>
        <message>
            <source>Here you mark the dice that go, not those that stay: click a die, or press 1 to 5, and it turns into a small arrow.</source>
            <translation>Ici, tu marques les dés qui partent, pas ceux qui restent : clique sur un dé ou tape 1 à 5, et il devient une petite flèche.</translation>
        </message>
        <message>
            <source>Hey, those were mine.</source>
            <translation>Hé, c’étaient les miens.</translation>
        </message>
        <message>
            <source>Highest score</source>
            <translation>Meilleur score</translation>
        </message>
        <message>
            <source>Hint</source>
            <translation>Conseil</translation>
        </message>
        <message>
            <source>Hint: {move}</source>
            <translation>Conseil : {move}</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Historique</translation>
        </message>
        <message>
            <source>Hm. Showy.</source>
            <translation>Hum. Tape-à-l’œil.</translation>
        </message>
        <message>
            <source>Hold a die, or let it go</source>
            <translation>Garder un dé, ou le relâcher</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, once more.</source>
            <translation>Garde les dés que tu veux et relance les autres, une fois.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to three times more.</source>
            <translation>Garde les dés que tu veux et relance les autres, jusqu’à trois fois.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to twice more.</source>
            <translation>Garde les dés que tu veux et relance les autres, jusqu’à deux fois.</translation>
        </message>
        <message>
            <source>Hold every die that already helps, and roll only the others.</source>
            <translation>Garde tous les dés déjà utiles, et ne relance que les autres.</translation>
        </message>
        <message>
            <source>Hold only the dice that your plan needs, and roll the rest.</source>
            <translation>Ne garde que les dés utiles à ton plan, et relance le reste.</translation>
        </message>
        <message>
            <source>House Rules</source>
            <translation>Règles maison</translation>
        </message>
        <message>
            <source>House Rules…</source>
            <translation>Règles maison…</translation>
        </message>
        <message>
            <source>House rules {code}</source>
            <translation>Règles maison {code}</translation>
        </message>
        <message>
            <source>How much the rolls raised or lowered the expected total, added up.</source>
            <translation>Ce que les lancers ont ajouté ou ôté au total attendu, en tout.</translation>
        </message>
        <message>
            <source>How often the person on the left finished ahead, behind and level.</source>
            <translation>Combien de fois la personne de gauche a fini devant, derrière et à égalité.</translation>
        </message>
        <message>
            <source>I am heading for defeat, and need a big roll.</source>
            <translation>Je vais vers la défaite, il me faut un gros lancer.</translation>
        </message>
        <message>
            <source>I am heading for defeat, so I bet on the other rows.</source>
            <translation>Je vais vers la défaite, alors je mise sur les autres cases.</translation>
        </message>
        <message>
            <source>I am revising my estimates.</source>
            <translation>Je révise mes estimations.</translation>
        </message>
        <message>
            <source>I do like things in order.</source>
            <translation>J’aime que tout soit en ordre.</translation>
        </message>
        <message>
            <source>I expect to finish ahead, so I play safe.</source>
            <translation>Je pense finir devant, alors j’assure.</translation>
        </message>
        <message>
            <source>I have checked it twice. Congratulations.</source>
            <translation>J’ai vérifié deux fois. Félicitations.</translation>
        </message>
        <message>
            <source>I shall try not to smile.</source>
            <translation>Je tâcherai de ne pas sourire.</translation>
        </message>
        <message>
            <source>I warmed them up for you.</source>
            <translation>Je te les ai chauffés.</translation>
        </message>
        <message>
            <source>If the lower rows are full too, they take a zero in an open upper row.</source>
            <translation>Si les cases du bas sont pleines aussi, ils valent zéro dans une case libre du haut.</translation>
        </message>
        <message>
            <source>If the upper row of their face is open, they must go there.</source>
            <translation>Si la case du haut de leur face est libre, ils doivent y aller.</translation>
        </message>
        <message>
            <source>If the upper row of their face is written, they fit every lower row.</source>
            <translation>Si la case du haut de leur face est remplie, ils valent pour toute case du bas.</translation>
        </message>
        <message>
            <source>Import</source>
            <comment>a heading</comment>
            <translation>Import</translation>
        </message>
        <message>
            <source>Import Games</source>
            <translation>Importer des parties</translation>
        </message>
        <message>
            <source>Import Score Sheets</source>
            <translation>Importer des feuilles</translation>
        </message>
        <message>
            <source>Import, Export and Backups</source>
            <translation>Import, export et sauvegardes</translation>
        </message>
        <message numerus="yes">
            <source>Imported %Ln game(s).</source>
            <translation>
                <numerusform>%Ln partie importée.</numerusform>
                <numerusform>%Ln parties importées.</numerusform>
            </translation>
        </message>
        <message>
            <source>Importing games…</source>
            <translation>Import des parties…</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>Importer…</translation>
        </message>
        <message>
            <source>Improbable, but budgeted for.</source>
            <translation>Improbable, mais budgété.</translation>
        </message>
        <message>
            <source>In a match, an abandoned game is played again.</source>
            <translation>Dans un match, une partie abandonnée est rejouée.</translation>
        </message>
        <message>
            <source>In progress</source>
            <translation>En cours</translation>
        </message>
        <message>
            <source>In round {round}</source>
            <translation>À la manche {round}</translation>
        </message>
        <message>
            <source>In your game it was: {move}</source>
            <translation>Dans ta partie, c’était : {move}</translation>
        </message>
        <message>
            <source>Inaccuracy</source>
            <translation>Imprécis</translation>
        </message>
        <message>
            <source>Input/output error</source>
            <comment>reason</comment>
            <translation>Erreur de lecture ou d’écriture</translation>
        </message>
        <message>
            <source>Intermediate</source>
            <translation>Confirmé</translation>
        </message>
        <message>
            <source>Invalid argument</source>
            <comment>reason</comment>
            <translation>Le système refuse ce nom</translation>
        </message>
        <message>
            <source>Is a directory</source>
            <comment>reason</comment>
            <translation>C’est un dossier</translation>
        </message>
        <message>
            <source>It costs points, but helps my chances.</source>
            <translation>Ça coûte des points, mais ça augmente mes chances.</translation>
        </message>
        <message>
            <source>It costs points, but wins {this} of the time, not {other}.</source>
            <translation>Ça coûte des points, mais ça gagne dans {this} des cas, contre {other}.</translation>
        </message>
        <message>
            <source>It ends once the leader cannot be caught. Points break a tie.</source>
            <translation>Il s’arrête dès que le meneur est hors d’atteinte. Les points départagent.</translation>
        </message>
        <message>
            <source>It is already running with the games in {path}, but does not answer. Close that window, or end its process, and try again.</source>
            <translation>Il est déjà ouvert avec les parties de {path}, mais ne répond pas. Ferme cette fenêtre ou arrête son processus, puis réessaie.</translation>
        </message>
        <message>
            <source>It is the last open row.</source>
            <translation>C’est la dernière case libre.</translation>
        </message>
        <message>
            <source>Its upper row first</source>
            <translation>Case du haut d’abord</translation>
        </message>
        <message>
            <source>It’ll grow back.</source>
            <translation>Ça repoussera.</translation>
        </message>
        <message>
            <source>It’s the lucky shirt.</source>
            <translation>C’est la chemise porte-bonheur.</translation>
        </message>
        <message>
            <source>I’d quit while ahead, if I knew how.</source>
            <translation>J’arrêterais tant que je mène, si je savais faire.</translation>
        </message>
        <message>
            <source>I’ve had worse harvests.</source>
            <translation>J’ai connu pires récoltes.</translation>
        </message>
        <message>
            <source>Join the Game</source>
            <translation>Rejoindre la partie</translation>
        </message>
        <message>
            <source>Joker</source>
            <translation>Joker</translation>
        </message>
        <message>
            <source>Joker: the lower rows are full, so these five alike take a zero in an upper row.</source>
            <translation>Joker : le bas est plein, ces cinq dés valent donc zéro dans une case du haut.</translation>
        </message>
        <message>
            <source>Joker: these five alike may go in any open row, and fit every lower one.</source>
            <translation>Joker : ces cinq dés vont dans toute case libre, et valent pour toutes celles du bas.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in a lower row, where they score in full.</source>
            <translation>Joker : ces cinq dés doivent aller dans une case du bas, où ils comptent en entier.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in {row}, because that row is open.</source>
            <translation>Joker : ces cinq dés doivent aller en « {row} », car cette case est libre.</translation>
        </message>
        <message>
            <source>Just you, and your best score.</source>
            <translation>Juste toi, et ton record.</translation>
        </message>
        <message>
            <source>Keep</source>
            <comment>dice follow</comment>
            <translation>Garder</translation>
        </message>
        <message>
            <source>Keep and Use</source>
            <translation>Conserver et utiliser</translation>
        </message>
        <message>
            <source>Keep four in a run, if they belong to an open straight.</source>
            <translation>Garde quatre dés qui se suivent, s’ils servent à une suite libre.</translation>
        </message>
        <message>
            <source>Keep the day job.</source>
            <translation>Ne démissionne pas tout de suite.</translation>
        </message>
        <message>
            <source>Keep the highest face whose upper row is open. With no upper row to play for, keep fives and sixes.</source>
            <translation>Garde la plus haute face dont la case du haut est libre. Sans case du haut à viser, garde les 5 et les 6.</translation>
        </message>
        <message>
            <source>Keep the highest pair of fours or better, if a lower row for two, three or four alike is open.</source>
            <translation>Garde la plus haute paire de 4 ou mieux, si une case du bas pour deux, trois ou quatre dés identiques est libre.</translation>
        </message>
        <message>
            <source>Keep the highest pair whose upper row is open, but not ones.</source>
            <translation>Garde la plus haute paire dont la case du haut est libre, sauf les as.</translation>
        </message>
        <message>
            <source>Keep three or more alike, if their upper row or any lower row for alike dice is open.</source>
            <translation>Garde trois dés identiques ou plus, si leur case du haut ou une case du bas pour dés identiques est libre.</translation>
        </message>
        <message>
            <source>Keep {dice}</source>
            <translation>Garder {dice}</translation>
        </message>
        <message>
            <source>Keeping the {dice} as well leaves fewer dice to roll for {row}.</source>
            <translation>Garder aussi {dice} laisse moins de dés à lancer pour « {row} ».</translation>
        </message>
        <message>
            <source>Keeping too few dice</source>
            <translation>Garder trop peu de dés</translation>
        </message>
        <message>
            <source>Keeping too many dice</source>
            <translation>Garder trop de dés</translation>
        </message>
        <message>
            <source>Keeping {dice}</source>
            <translation>Garder {dice}</translation>
        </message>
        <message>
            <source>Kept none, rolled {dice}.</source>
            <translation>Rien gardé, obtenu {dice}.</translation>
        </message>
        <message>
            <source>Kept {kept}, rolled {dice}.</source>
            <translation>Gardé {kept}, obtenu {dice}.</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>Touche</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Touches</translation>
        </message>
        <message>
            <source>LEGENDARY!</source>
            <translation>LÉGENDAIRE !</translation>
        </message>
        <message>
            <source>Large Straight</source>
            <translation>Grande suite</translation>
        </message>
        <message numerus="yes">
            <source>Last %Ln day(s)</source>
            <translation>
                <numerusform>%Ln dernier jour</numerusform>
                <numerusform>%Ln derniers jours</numerusform>
            </translation>
        </message>
        <message>
            <source>Leave Out This &amp;Name</source>
            <translation>Exclure ce &amp;nom</translation>
        </message>
        <message>
            <source>Leave Out This &amp;Tab</source>
            <translation>Exclure cet &amp;onglet</translation>
        </message>
        <message>
            <source>Leave the Game</source>
            <translation>Quitter la partie</translation>
        </message>
        <message numerus="yes">
            <source>Leaving ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>En partant, {name} perd sa série de %Ln victoire.</numerusform>
                <numerusform>En partant, {name} perd sa série de %Ln victoires.</numerusform>
            </translation>
        </message>
        <message>
            <source>Left early</source>
            <translation>Quittée</translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln card(s) with a paper turn, whose dice are unknown.</source>
            <translation>
                <numerusform>Exclue : %Ln feuille avec un tour sur papier, aux dés inconnus.</numerusform>
                <numerusform>Exclues : %Ln feuilles avec un tour sur papier, aux dés inconnus.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln challenge(s), whose dice are fixed.</source>
            <translation>
                <numerusform>Exclu : %Ln défi, dont les dés sont fixés.</numerusform>
                <numerusform>Exclus : %Ln défis, dont les dés sont fixés.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln game(s) with real dice.</source>
            <translation>
                <numerusform>Exclue : %Ln partie avec de vrais dés.</numerusform>
                <numerusform>Exclues : %Ln parties avec de vrais dés.</numerusform>
            </translation>
        </message>
        <message>
            <source>Let the computers make &amp;remarks</source>
            <translation>Laisser les ordinateurs faire des &amp;remarques</translation>
        </message>
        <message>
            <source>Let the t&amp;utor speak up before a costly move</source>
            <translation>Laisser le t&amp;uteur prévenir d’un coup coûteux</translation>
        </message>
        <message>
            <source>Level at {points}</source>
            <translation>Égalité à {points}</translation>
        </message>
        <message>
            <source>Level with your friend’s {score}</source>
            <translation>À égalité avec les {score} de ton ami</translation>
        </message>
        <message>
            <source>Licence text</source>
            <translation>Texte de la licence</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Clair</translation>
        </message>
        <message>
            <source>Like the system</source>
            <translation>Comme le système</translation>
        </message>
        <message>
            <source>Like {rules}, but: {differences}.</source>
            <translation>Comme « {rules} », mais : {differences}.</translation>
        </message>
        <message>
            <source>Log of the game</source>
            <translation>Journal de la partie</translation>
        </message>
        <message>
            <source>Look at your card: collect a number that it still needs.</source>
            <translation>Regarde ta feuille : vise un chiffre qui lui manque encore.</translation>
        </message>
        <message>
            <source>Loss</source>
            <comment>a result</comment>
            <translation>Défaite</translation>
        </message>
        <message>
            <source>Losses</source>
            <translation>Défaites</translation>
        </message>
        <message>
            <source>Lost by choices</source>
            <translation>Points gâchés</translation>
        </message>
        <message>
            <source>Lost, {own} to {other}</source>
            <translation>Défaite, {own} à {other}</translation>
        </message>
        <message>
            <source>Lower rows</source>
            <translation>Cases du bas</translation>
        </message>
        <message>
            <source>Lower subtotal</source>
            <translation>Total du bas</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>Chance</translation>
        </message>
        <message>
            <source>Made</source>
            <comment>when a backup was</comment>
            <translation>Créée le</translation>
        </message>
        <message>
            <source>Man in a turban</source>
            <translation>Homme au turban</translation>
        </message>
        <message>
            <source>Margin</source>
            <translation>Écart</translation>
        </message>
        <message>
            <source>Margin over the best opponent</source>
            <translation>Écart avec le meilleur adversaire</translation>
        </message>
        <message>
            <source>Mark a die to roll again first, or click a row to score.</source>
            <translation>Marque d’abord un dé à relancer, ou clique sur une case.</translation>
        </message>
        <message>
            <source>Master</source>
            <translation>Maître</translation>
        </message>
        <message>
            <source>Match</source>
            <translation>Match</translation>
        </message>
        <message>
            <source>Matches</source>
            <translation>Matchs</translation>
        </message>
        <message>
            <source>Matching dice</source>
            <translation>Dés concernés</translation>
        </message>
        <message>
            <source>Measuring the opponents…</source>
            <translation>Évaluation des adversaires…</translation>
        </message>
        <message>
            <source>Mend the Result</source>
            <translation>Corriger le résultat</translation>
        </message>
        <message>
            <source>Merge Two People</source>
            <translation>Fusionner deux personnes</translation>
        </message>
        <message>
            <source>Mistake</source>
            <translation>Erreur</translation>
        </message>
        <message>
            <source>Modern Yacht</source>
            <translation>Yacht moderne</translation>
        </message>
        <message>
            <source>More players, real dice, house rules</source>
            <translation>Plus de joueurs, vrais dés, règles maison</translation>
        </message>
        <message>
            <source>More tomorrow</source>
            <translation>La suite demain</translation>
        </message>
        <message>
            <source>Most points</source>
            <translation>Le plus de points</translation>
        </message>
        <message>
            <source>Most wins</source>
            <translation>Le plus de victoires</translation>
        </message>
        <message>
            <source>Moves, the best first</source>
            <translation>Coups, le meilleur d’abord</translation>
        </message>
        <message>
            <source>Mute</source>
            <translation>Couper le son</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nom</translation>
        </message>
        <message>
            <source>Name</source>
            <comment>reason</comment>
            <translation>Nom</translation>
        </message>
        <message>
            <source>Name and &amp;Portrait…</source>
            <translation>Nom et &amp;portrait…</translation>
        </message>
        <message>
            <source>Name and Portrait</source>
            <translation>Nom et portrait</translation>
        </message>
        <message>
            <source>Name and Portrait…</source>
            <translation>Nom et portrait…</translation>
        </message>
        <message>
            <source>Needs</source>
            <translation>Condition</translation>
        </message>
        <message>
            <source>Never in doubt. Mostly.</source>
            <translation>Jamais douté. Ou presque.</translation>
        </message>
        <message>
            <source>New Game</source>
            <translation>Nouvelle partie</translation>
        </message>
        <message>
            <source>New Match</source>
            <translation>Nouveau match</translation>
        </message>
        <message>
            <source>New Person</source>
            <translation>Nouvelle personne</translation>
        </message>
        <message>
            <source>New Person…</source>
            <translation>Nouvelle personne…</translation>
        </message>
        <message>
            <source>New people</source>
            <comment>reason</comment>
            <translation>Nouvelles personnes</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Suivant</translation>
        </message>
        <message>
            <source>Next Game</source>
            <translation>Partie suivante</translation>
        </message>
        <message>
            <source>Next month</source>
            <translation>Mois suivant</translation>
        </message>
        <message>
            <source>Nice rolling!</source>
            <translation>Bien lancé !</translation>
        </message>
        <message>
            <source>Nice view from up here.</source>
            <translation>Belle vue, d’ici.</translation>
        </message>
        <message>
            <source>No call for a fuss.</source>
            <translation>Pas de quoi en faire un foin.</translation>
        </message>
        <message>
            <source>No clear change lately: your grade is {grade}.</source>
            <translation>Pas de net changement récent : ton niveau est {grade}.</translation>
        </message>
        <message>
            <source>No dice in these games.</source>
            <translation>Aucun dé dans ces parties.</translation>
        </message>
        <message>
            <source>No dice score {points} here.</source>
            <translation>Aucun lancer ne vaut {points} ici.</translation>
        </message>
        <message>
            <source>No game has this card: {reason}.</source>
            <translation>Aucune partie ne donne cette feuille : {reason}.</translation>
        </message>
        <message>
            <source>No game was found. Check the rules and the headings.</source>
            <translation>Aucune partie trouvée. Vérifie les règles et les titres.</translation>
        </message>
        <message>
            <source>No games for {name} yet</source>
            <translation>Pas encore de partie pour {name}</translation>
        </message>
        <message>
            <source>No games match</source>
            <translation>Aucune partie trouvée</translation>
        </message>
        <message>
            <source>No games match the filters.</source>
            <translation>Aucune partie ne correspond aux filtres.</translation>
        </message>
        <message>
            <source>No games under these rules</source>
            <translation>Aucune partie avec ces règles</translation>
        </message>
        <message>
            <source>No games yet</source>
            <translation>Pas encore de partie</translation>
        </message>
        <message>
            <source>No joker</source>
            <translation>Pas de joker</translation>
        </message>
        <message>
            <source>No printer was found. You can save a PDF file instead.</source>
            <translation>Aucune imprimante trouvée. Tu peux enregistrer un PDF à la place.</translation>
        </message>
        <message>
            <source>No rolls left</source>
            <translation>Plus de lancer</translation>
        </message>
        <message>
            <source>No rolls left. Click a row on either form to score.</source>
            <translation>Plus de lancer. Clique sur une case de l’une des feuilles.</translation>
        </message>
        <message>
            <source>No rolls left. Pick a row on the card, then record it.</source>
            <translation>Plus de lancer. Choisis une case, puis inscris le score.</translation>
        </message>
        <message>
            <source>No rolls left. These dice go in {row}: pick it on the card.</source>
            <translation>Plus de lancer. Ces dés vont en « {row} » : choisis cette case.</translation>
        </message>
        <message>
            <source>No row has been written yet.</source>
            <translation>Aucune case n’est encore remplie.</translation>
        </message>
        <message>
            <source>No space left on device</source>
            <comment>reason</comment>
            <translation>Plus de place sur le disque</translation>
        </message>
        <message>
            <source>No such file or directory</source>
            <comment>reason</comment>
            <translation>Fichier ou dossier introuvable</translation>
        </message>
        <message>
            <source>No.</source>
            <comment>a rank</comment>
            <translation>Nº</translation>
        </message>
        <message>
            <source>No. {place} among {name}’s {games} games. The best is {best}.</source>
            <translation>{name} : nº {place} sur ses {games} parties. Son record est de {best}.</translation>
        </message>
        <message>
            <source>Nobody</source>
            <translation>Personne</translation>
        </message>
        <message>
            <source>Nobody (solo games)</source>
            <translation>Personne (en solo)</translation>
        </message>
        <message>
            <source>None</source>
            <comment>no bonus</comment>
            <translation>Aucun</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Not a directory</source>
            <comment>reason</comment>
            <translation>Une partie du chemin n’est pas un dossier</translation>
        </message>
        <message>
            <source>Not bad at all.</source>
            <translation>Pas mal du tout.</translation>
        </message>
        <message>
            <source>Not beaten yet</source>
            <translation>Pas encore battu</translation>
        </message>
        <message>
            <source>Not played yet</source>
            <translation>Pas encore jouée</translation>
        </message>
        <message>
            <source>Not saved. {cause} You can play on; saving catches up when it can.</source>
            <translation>Non enregistré. {cause} Tu peux continuer ; l’enregistrement reprendra dès que possible.</translation>
        </message>
        <message>
            <source>Not used</source>
            <translation>Non utilisé</translation>
        </message>
        <message>
            <source>Not used</source>
            <comment>reason</comment>
            <translation>Non utilisé</translation>
        </message>
        <message>
            <source>Noted.</source>
            <translation>C’est noté.</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>Notes</translation>
        </message>
        <message>
            <source>Nothing fancy. It seldom is.</source>
            <translation>Rien d’extraordinaire. Comme souvent.</translation>
        </message>
        <message>
            <source>Nothing is here. A game that you delete waits here until you empty this list.</source>
            <translation>Il n’y a rien ici. Une partie supprimée y attend que tu vides cette liste.</translation>
        </message>
        <message>
            <source>Nothing personal. Only arithmetic.</source>
            <translation>Rien de personnel. Simple arithmétique.</translation>
        </message>
        <message>
            <source>Nothing was changed.</source>
            <translation>Rien n’a été modifié.</translation>
        </message>
        <message>
            <source>Nothing was exported.</source>
            <translation>Rien n’a été exporté.</translation>
        </message>
        <message>
            <source>Nothing was imported.</source>
            <translation>Rien n’a été importé.</translation>
        </message>
        <message>
            <source>Nothing was saved.</source>
            <translation>Rien n’a été enregistré.</translation>
        </message>
        <message>
            <source>Now 1 to 5 hold a die. Press R before you enter the next roll.</source>
            <translation>1 à 5 gardent un dé. Appuie sur R avant de saisir le lancer suivant.</translation>
        </message>
        <message>
            <source>Now you’re playing like me.</source>
            <translation>Là, tu joues comme moi.</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>OK</translation>
        </message>
        <message>
            <source>Off</source>
            <translation>Aucune</translation>
        </message>
        <message>
            <source>On to the next game?</source>
            <translation>On passe à la partie suivante ?</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, each further turn that is scored with five alike earns an extra {bonus}.</source>
            <translation>Dès que « Cinq identiques » a des points, chaque autre tour inscrit avec cinq dés identiques rapporte {bonus} de plus.</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, five alike are a joker (but not after a zero):</source>
            <translation>Dès que « Cinq identiques » a des points, cinq dés identiques sont un joker (mais pas après un zéro) :</translation>
        </message>
        <message>
            <source>Once Five of a Kind is written, even with a zero, five alike are a joker:</source>
            <translation>Dès que la case « Cinq identiques » est remplie, même d’un zéro, cinq dés identiques sont un joker :</translation>
        </message>
        <message>
            <source>One</source>
            <translation>Un</translation>
        </message>
        <message>
            <source>One Pair</source>
            <translation>Paire</translation>
        </message>
        <message>
            <source>One click on a row, on either form, writes it for the player to move.</source>
            <translation>Un clic sur une case, de l’une ou l’autre feuille, la remplit pour le joueur dont c’est le tour.</translation>
        </message>
        <message>
            <source>One game a day, against Earl</source>
            <translation>Une partie par jour, contre Earl</translation>
        </message>
        <message>
            <source>One is made after every game and every other change. Restoring one adds what the record lacks, and takes nothing away.</source>
            <translation>Il s’en crée une après chaque partie et chaque modification. En restaurer une ajoute ce qui manque au registre, sans rien enlever.</translation>
        </message>
        <message>
            <source>One more turn and I’d have had you.</source>
            <translation>Un tour de plus et je t’avais.</translation>
        </message>
        <message>
            <source>One player or two?

One: {one}
Two: {two}</source>
            <translation>Un joueur ou deux ?

Un : {one}
Deux : {two}</translation>
        </message>
        <message>
            <source>Ones</source>
            <translation>As</translation>
        </message>
        <message>
            <source>Ones to Sixes, added up.</source>
            <translation>La somme des cases As à Six.</translation>
        </message>
        <message>
            <source>Only dice that were really thrown count, never held ones. People and computers get their dice from one source, which is not told whose turn it is.</source>
            <translation>Seuls comptent les dés vraiment lancés, jamais les dés gardés. Personnes et ordinateurs tirent leurs dés d’une même source, qui ignore à qui c’est le tour.</translation>
        </message>
        <message>
            <source>Only five of a kind can save me.</source>
            <translation>Seuls cinq dés identiques peuvent me sauver.</translation>
        </message>
        <message>
            <source>Only the row just written can be taken back.</source>
            <translation>Seul le dernier coup inscrit peut être repris.</translation>
        </message>
        <message>
            <source>Only the totals are kept, as another card of the game has no rows</source>
            <comment>reason</comment>
            <translation>Seuls les totaux sont conservés, car une autre feuille de la partie n’a pas de cases</translation>
        </message>
        <message>
            <source>Only the totals of this game are known.</source>
            <translation>Seuls les totaux de cette partie sont connus.</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Ouvrir</translation>
        </message>
        <message>
            <source>Open Rules</source>
            <translation>Ouvrir des règles</translation>
        </message>
        <message>
            <source>Open a File…</source>
            <translation>Ouvrir un fichier…</translation>
        </message>
        <message>
            <source>Operation not permitted</source>
            <comment>reason</comment>
            <translation>Opération non permise</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>Adversaire</translation>
        </message>
        <message>
            <source>Opponents</source>
            <translation>Adversaires</translation>
        </message>
        <message>
            <source>Orange</source>
            <translation>Orange</translation>
        </message>
        <message>
            <source>Other copy, {date}</source>
            <translation>Autre version, {date}</translation>
        </message>
        <message>
            <source>Other rules are called {name}. Choose another name.</source>
            <translation>D’autres règles s’appellent {name}. Choisis un autre nom.</translation>
        </message>
        <message>
            <source>Otherwise they go in any open lower row, and score as if they fitted it.</source>
            <translation>Sinon, ils vont dans toute case libre du bas, et comptent comme s’ils y convenaient.</translation>
        </message>
        <message>
            <source>Our rules</source>
            <translation>Nos règles</translation>
        </message>
        <message>
            <source>Overlooking an upper row</source>
            <translation>Négliger une case du haut</translation>
        </message>
        <message>
            <source>Overlooking pairs</source>
            <translation>Négliger les paires</translation>
        </message>
        <message>
            <source>Overlooking straights</source>
            <translation>Négliger les suites</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Aperçu</translation>
        </message>
        <message>
            <source>Owl</source>
            <translation>Hibou</translation>
        </message>
        <message>
            <source>P&amp;ractise These</source>
            <translation>S’&amp;entraîner</translation>
        </message>
        <message>
            <source>Par</source>
            <translation>Repère</translation>
        </message>
        <message>
            <source>Passed over, as being no card</source>
            <comment>reason</comment>
            <translation>Ignoré, car ce n’est pas une feuille</translation>
        </message>
        <message>
            <source>Passed over, as being of other rules</source>
            <comment>reason</comment>
            <translation>Ignoré, car les règles diffèrent</translation>
        </message>
        <message>
            <source>Past your best of {best}!</source>
            <translation>Ton record de {best} est battu !</translation>
        </message>
        <message>
            <source>Paste a friend’s line, or type any code</source>
            <translation>Colle la ligne d’un ami, ou tape un code</translation>
        </message>
        <message>
            <source>Paste this line into the game to play the same dice.</source>
            <translation>Colle cette ligne dans le jeu pour avoir les mêmes dés.</translation>
        </message>
        <message>
            <source>People</source>
            <translation>Personnes</translation>
        </message>
        <message>
            <source>People…</source>
            <translation>Personnes…</translation>
        </message>
        <message>
            <source>Perfect play</source>
            <translation>Jeu parfait</translation>
        </message>
        <message>
            <source>Perfect play would average</source>
            <translation>Moyenne d’un jeu parfait</translation>
        </message>
        <message>
            <source>Period</source>
            <translation>Période</translation>
        </message>
        <message>
            <source>Permission denied</source>
            <comment>reason</comment>
            <translation>Accès refusé</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Personne</translation>
        </message>
        <message>
            <source>Personal best!</source>
            <translation>Record personnel !</translation>
        </message>
        <message>
            <source>Pick a row first: click it, or use Up and Down.</source>
            <translation>Choisis d’abord une case : clique dessus, ou utilise Haut et Bas.</translation>
        </message>
        <message>
            <source>Pick a row on the card, then record it.</source>
            <translation>Choisis une case, puis inscris le score.</translation>
        </message>
        <message>
            <source>Pick an open row and record the score. Dice that do not fit the row score 0, and a written row is final.</source>
            <translation>Choisis une case libre et inscris le score. Des dés qui ne conviennent pas valent 0, et une case inscrite est définitive.</translation>
        </message>
        <message>
            <source>Pick the previous or next row</source>
            <translation>Choisir la case précédente ou suivante</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>Rose</translation>
        </message>
        <message>
            <source>Plain</source>
            <translation>Simple</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>Jouer</translation>
        </message>
        <message>
            <source>Play &amp;sounds</source>
            <translation>Jouer les &amp;sons</translation>
        </message>
        <message>
            <source>Play Again</source>
            <translation>Rejouer</translation>
        </message>
        <message>
            <source>Play Anyway</source>
            <translation>Jouer quand même</translation>
        </message>
        <message>
            <source>Play This Challenge</source>
            <translation>Jouer ce défi</translation>
        </message>
        <message>
            <source>Play again?</source>
            <translation>Rejouer ?</translation>
        </message>
        <message>
            <source>Play against {name}</source>
            <translation>Jouer contre {name}</translation>
        </message>
        <message>
            <source>Played. See the calendar</source>
            <translation>Jouée. Voir le calendrier</translation>
        </message>
        <message>
            <source>Played: {move}</source>
            <translation>Joué : {move}</translation>
        </message>
        <message>
            <source>Player</source>
            <translation>Joueur</translation>
        </message>
        <message>
            <source>Player {number}</source>
            <translation>Joueur {number}</translation>
        </message>
        <message>
            <source>Players</source>
            <translation>Joueurs</translation>
        </message>
        <message>
            <source>Playing on</source>
            <translation>Suite de la partie</translation>
        </message>
        <message>
            <source>Plays for the most points.</source>
            <translation>Vise le plus de points.</translation>
        </message>
        <message>
            <source>Point at a figure, or reach it with Tab, to see what it counts.</source>
            <translation>Pointe un chiffre, ou atteins-le avec Tab, pour voir ce qu’il compte.</translation>
        </message>
        <message>
            <source>Points</source>
            <translation>Points</translation>
        </message>
        <message>
            <source>Points a game</source>
            <translation>Points par partie</translation>
        </message>
        <message>
            <source>Points added</source>
            <translation>Points en plus</translation>
        </message>
        <message>
            <source>Points lost per game</source>
            <translation>Perte par partie</translation>
        </message>
        <message>
            <source>Points needed for the upper bonus</source>
            <translation>Points requis pour le bonus du haut</translation>
        </message>
        <message>
            <source>Portrait</source>
            <translation>Portrait</translation>
        </message>
        <message>
            <source>Position in the game</source>
            <translation>Position dans la partie</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>Entraînement</translation>
        </message>
        <message>
            <source>Practice cannot begin</source>
            <translation>L’entraînement ne peut pas commencer</translation>
        </message>
        <message numerus="yes">
            <source>Practice · %Ln due</source>
            <translation>
                <numerusform>Entraînement · %Ln à revoir</numerusform>
                <numerusform>Entraînement · %Ln à revoir</numerusform>
            </translation>
        </message>
        <message>
            <source>Practice · done</source>
            <translation>Entraînement · fait</translation>
        </message>
        <message>
            <source>Practice: {name}, {rules}</source>
            <translation>Entraînement : {name}, {rules}</translation>
        </message>
        <message>
            <source>Practise…</source>
            <translation>S’entraîner…</translation>
        </message>
        <message>
            <source>Preferences</source>
            <translation>Préférences</translation>
        </message>
        <message>
            <source>Press Enter to write it.</source>
            <translation>Appuie sur Entrée pour l’inscrire.</translation>
        </message>
        <message>
            <source>Press P to play it anyway, H to see the better move, or Esc.</source>
            <translation>P pour jouer quand même, H pour voir le meilleur coup, ou Échap.</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>Aperçu</translation>
        </message>
        <message>
            <source>Previous month</source>
            <translation>Mois précédent</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>Imprimer</translation>
        </message>
        <message>
            <source>Print Car&amp;ds…</source>
            <translation>I&amp;mprimer des feuilles…</translation>
        </message>
        <message>
            <source>Print Cards</source>
            <translation>Imprimer des feuilles</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>Imprimer…</translation>
        </message>
        <message>
            <source>Problem {number} of {count}</source>
            <translation>Exercice {number} sur {count}</translation>
        </message>
        <message>
            <source>Pure accident, I promise.</source>
            <translation>Pur hasard, promis.</translation>
        </message>
        <message>
            <source>Purple</source>
            <translation>Violet</translation>
        </message>
        <message>
            <source>Put a zero only where you expect the least later on.</source>
            <translation>Ne mets un zéro que là où tu attends le moins par la suite.</translation>
        </message>
        <message>
            <source>Put a zero where you expect least: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Mets un zéro là où tu attends le moins : un tour pour « {row} » vaut {points} en moyenne, et pour « {other_row} » {other_points}.</translation>
        </message>
        <message>
            <source>Quit. The game resumes at the next start.</source>
            <translation>Quitter. La partie reprend au prochain démarrage.</translation>
        </message>
        <message>
            <source>Quit? The game will be here when you come back.</source>
            <translation>Quitter ? La partie t’attendra à ton retour.</translation>
        </message>
        <message>
            <source>RETIRE!</source>
            <translation>À LA RETRAITE !</translation>
        </message>
        <message>
            <source>Rabbit</source>
            <translation>Lapin</translation>
        </message>
        <message>
            <source>Re&amp;cord Score</source>
            <translation>&amp;Inscrire</translation>
        </message>
        <message>
            <source>Reach {target} in Ones to Sixes for a bonus of {bonus}.</source>
            <translation>Atteins {target} dans les cases As à Six pour un bonus de {bonus}.</translation>
        </message>
        <message>
            <source>Read the cards</source>
            <translation>Lire les feuilles</translation>
        </message>
        <message>
            <source>Read-only file system</source>
            <comment>reason</comment>
            <translation>Disque en lecture seule</translation>
        </message>
        <message>
            <source>Reading score sheets…</source>
            <translation>Lecture des feuilles…</translation>
        </message>
        <message>
            <source>Real dice</source>
            <translation>Vrais dés</translation>
        </message>
        <message>
            <source>Real dice in seat {number}</source>
            <translation>Vrais dés à la place {number}</translation>
        </message>
        <message>
            <source>Real dice: correct the cell in focus, or the latest</source>
            <translation>Vrais dés : corriger la case active, ou la dernière</translation>
        </message>
        <message>
            <source>Real dice: enter a face. After Up or Down, digits are the points.</source>
            <translation>Vrais dés : saisir un dé. Après Haut ou Bas, les chiffres sont les points.</translation>
        </message>
        <message>
            <source>Real dice: take away the last face</source>
            <translation>Vrais dés : effacer le dernier dé</translation>
        </message>
        <message>
            <source>Record</source>
            <comment>a best performance</comment>
            <translation>Record</translation>
        </message>
        <message>
            <source>Record Score</source>
            <translation>Inscrire</translation>
        </message>
        <message>
            <source>Record against each opponent</source>
            <translation>Bilan contre chaque adversaire</translation>
        </message>
        <message>
            <source>Record the score in the first open row: the card is written from top to bottom. Dice that do not fit the row score 0.</source>
            <translation>Inscris le score dans la première case libre : la feuille se remplit de haut en bas. Des dés qui ne conviennent pas valent 0.</translation>
        </message>
        <message>
            <source>Record the score, or press the focused button</source>
            <translation>Inscrire le score, ou actionner le bouton actif</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Records</translation>
        </message>
        <message>
            <source>Rematch</source>
            <translation>Revanche</translation>
        </message>
        <message>
            <source>Rematches keep a running tally.</source>
            <translation>Les revanches s’ajoutent au décompte.</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Retrait</translation>
        </message>
        <message>
            <source>Removed Games</source>
            <translation>Parties retirées</translation>
        </message>
        <message>
            <source>Res&amp;tart…</source>
            <translation>&amp;Recommencer…</translation>
        </message>
        <message>
            <source>Reset the Filters</source>
            <translation>Effacer les filtres</translation>
        </message>
        <message>
            <source>Restart with the same players</source>
            <translation>Recommencer avec les mêmes joueurs</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>Résultat</translation>
        </message>
        <message>
            <source>Retry</source>
            <translation>Réessayer</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>Analyse</translation>
        </message>
        <message>
            <source>Review of the Game of {date}</source>
            <translation>Analyse de la partie du {date}</translation>
        </message>
        <message>
            <source>Right! {move}.</source>
            <translation>Exact ! {move}.</translation>
        </message>
        <message>
            <source>Roll</source>
            <translation>Lancer</translation>
        </message>
        <message>
            <source>Roll all five</source>
            <translation>Tout relancer</translation>
        </message>
        <message>
            <source>Roll all five dice.</source>
            <translation>Lance les cinq dés.</translation>
        </message>
        <message>
            <source>Roll on: that brings {points} on average this turn, against {other_points} now.</source>
            <translation>Relance : cela rapporte {points} en moyenne à ce tour, contre {other_points} maintenant.</translation>
        </message>
        <message>
            <source>Roll the dice first.</source>
            <translation>Lance d’abord les dés.</translation>
        </message>
        <message>
            <source>Rolled:</source>
            <translation>Lancer :</translation>
        </message>
        <message>
            <source>Rolling all five</source>
            <translation>Tout relancer</translation>
        </message>
        <message>
            <source>Rolling good dice away</source>
            <translation>Relancer de bons dés</translation>
        </message>
        <message>
            <source>Rolls in a turn</source>
            <translation>Lancers par tour</translation>
        </message>
        <message>
            <source>Rolls left</source>
            <translation>Lancers restants</translation>
        </message>
        <message>
            <source>Round</source>
            <translation>Manche</translation>
        </message>
        <message>
            <source>Round {round} of {rounds}</source>
            <translation>Manche {round} sur {rounds}</translation>
        </message>
        <message>
            <source>Row</source>
            <translation>Case</translation>
        </message>
        <message>
            <source>Rubbed out for {name}: {score}.</source>
            <translation>Effacé pour {name} : {score}.</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>Règles</translation>
        </message>
        <message>
            <source>Rules and Keys</source>
            <translation>Règles et touches</translation>
        </message>
        <message>
            <source>Rules file</source>
            <translation>Fichier de règles</translation>
        </message>
        <message>
            <source>Rules of Th&amp;umb</source>
            <translation>&amp;Principes de jeu</translation>
        </message>
        <message>
            <source>Rules of Thumb</source>
            <translation>Principes de jeu</translation>
        </message>
        <message>
            <source>Rules of thumb: {name}</source>
            <translation>Principes de jeu : {name}</translation>
        </message>
        <message>
            <source>Rules: {name}</source>
            <translation>Règles : {name}</translation>
        </message>
        <message>
            <source>S&amp;kip Animation</source>
            <translation>Passer l’&amp;animation</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Enregistrer</translation>
        </message>
        <message>
            <source>Save Chance for a roll that would hurt in every other row.</source>
            <translation>Réserve « Chance » à un lancer qui ferait mal dans toute autre case.</translation>
        </message>
        <message>
            <source>Save Rules</source>
            <translation>Enregistrer les règles</translation>
        </message>
        <message>
            <source>Save as PDF</source>
            <translation>Enregistrer en PDF</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>Enregistrer en PDF…</translation>
        </message>
        <message>
            <source>Save to a File…</source>
            <translation>Enregistrer sous…</translation>
        </message>
        <message>
            <source>Save upper rows for three or more dice, the high rows above all.</source>
            <translation>Réserve les cases du haut à trois dés ou plus, surtout les plus fortes.</translation>
        </message>
        <message>
            <source>Save {row} for higher dice: it pays {points} now, and can pay {other_points}.</source>
            <translation>Réserve « {row} » à de plus gros dés : la case vaut {points} maintenant, et peut valoir {other_points}.</translation>
        </message>
        <message>
            <source>Saved as {file}.</source>
            <translation>Enregistré sous {file}.</translation>
        </message>
        <message>
            <source>Saved as {path}</source>
            <translation>Enregistré sous {path}</translation>
        </message>
        <message>
            <source>Saved for {day}. {result} Enter the next, or close.</source>
            <translation>Enregistré pour le {day}. {result} Saisis le suivant, ou ferme.</translation>
        </message>
        <message>
            <source>Saves everything in one file, to keep or to take elsewhere.</source>
            <translation>Enregistre tout dans un fichier, à conserver ou à emporter.</translation>
        </message>
        <message>
            <source>Saves the points of every card, without the dice.</source>
            <translation>Enregistre les points de chaque feuille, sans les dés.</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>Score</translation>
        </message>
        <message>
            <source>Score form of {name}</source>
            <translation>Feuille de score : {name}</translation>
        </message>
        <message>
            <source>Score {row}</source>
            <translation>Inscrire « {row} »</translation>
        </message>
        <message>
            <source>Score, in bands of {width}</source>
            <translation>Score, par tranches de {width}</translation>
        </message>
        <message>
            <source>Scorecard</source>
            <translation>Feuille de score</translation>
        </message>
        <message>
            <source>Scores</source>
            <translation>Points</translation>
        </message>
        <message>
            <source>Seat at least one player.</source>
            <translation>Place au moins un joueur.</translation>
        </message>
        <message>
            <source>Seat {number}</source>
            <translation>Place {number}</translation>
        </message>
        <message>
            <source>Seen before</source>
            <translation>Déjà vu</translation>
        </message>
        <message>
            <source>Set a Table</source>
            <translation>Créer une table</translation>
        </message>
        <message>
            <source>Set up a position</source>
            <translation>Créer une position</translation>
        </message>
        <message>
            <source>Share of full cards</source>
            <translation>Part des feuilles pleines</translation>
        </message>
        <message>
            <source>Show</source>
            <comment>an example</comment>
            <translation>Voir</translation>
        </message>
        <message>
            <source>Show Me</source>
            <translation>Montre-moi</translation>
        </message>
        <message>
            <source>Show Position</source>
            <translation>Voir la position</translation>
        </message>
        <message>
            <source>Show {rules}</source>
            <translation>Voir « {rules} »</translation>
        </message>
        <message>
            <source>Show “{title}” as a table</source>
            <translation>Voir « {title} » en tableau</translation>
        </message>
        <message>
            <source>Sixes</source>
            <translation>Six</translation>
        </message>
        <message>
            <source>Skip Animation</source>
            <translation>Passer</translation>
        </message>
        <message numerus="yes">
            <source>Skipped %Ln game(s) that the record already holds.</source>
            <translation>
                <numerusform>%Ln partie déjà dans le registre a été ignorée.</numerusform>
                <numerusform>%Ln parties déjà dans le registre ont été ignorées.</numerusform>
            </translation>
        </message>
        <message>
            <source>Skipped, as the file has the same game twice</source>
            <comment>reason</comment>
            <translation>Ignoré, car le fichier contient deux fois la même partie</translation>
        </message>
        <message>
            <source>Skipped, with the rest of its game, for an empty cell that no total confirms</source>
            <comment>reason</comment>
            <translation>Ignoré, avec le reste de sa partie, pour une cellule vide qu’aucun total ne confirme</translation>
        </message>
        <message>
            <source>Slow</source>
            <translation>Lente</translation>
        </message>
        <message>
            <source>Slow tractor, same road.</source>
            <translation>Petit tracteur, même route.</translation>
        </message>
        <message>
            <source>Small Straight</source>
            <translation>Petite suite</translation>
        </message>
        <message>
            <source>So close. Spiritually.</source>
            <translation>Si près. Moralement.</translation>
        </message>
        <message>
            <source>Solo</source>
            <translation>Solo</translation>
        </message>
        <message>
            <source>Somebody take a picture.</source>
            <translation>Que quelqu’un prenne une photo.</translation>
        </message>
        <message>
            <source>Someone without games can be removed. Anyone else can be hidden from the lists.</source>
            <translation>Une personne sans partie peut être retirée. Les autres peuvent être masquées dans les listes.</translation>
        </message>
        <message>
            <source>Something unexpected went wrong. The game goes on from the last move.</source>
            <translation>Une erreur inattendue s’est produite. La partie reprend au dernier coup.</translation>
        </message>
        <message>
            <source>Sort the &amp;dice after each roll</source>
            <translation>Trier les &amp;dés après chaque lancer</translation>
        </message>
        <message>
            <source>Sow early, reap later.</source>
            <translation>Qui sème tôt récolte.</translation>
        </message>
        <message>
            <source>Space sorts by the current column.</source>
            <translation>Espace trie selon la colonne active.</translation>
        </message>
        <message>
            <source>Spend a cheap row on poor dice: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Sacrifie une petite case aux mauvais dés : un tour pour « {row} » vaut {points} en moyenne, et pour « {other_row} » {other_points}.</translation>
        </message>
        <message>
            <source>Spending Chance too soon</source>
            <translation>Utiliser « Chance » trop tôt</translation>
        </message>
        <message>
            <source>Spreadsheet</source>
            <translation>Tableau</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>Standard</translation>
        </message>
        <message>
            <source>Standings</source>
            <translation>Classement</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a replay</comment>
            <translation>Début</translation>
        </message>
        <message>
            <source>Start Game</source>
            <translation>Commencer</translation>
        </message>
        <message>
            <source>Start Match</source>
            <translation>Lancer le match</translation>
        </message>
        <message>
            <source>Start from</source>
            <translation>Partir de</translation>
        </message>
        <message>
            <source>Started</source>
            <translation>Début</translation>
        </message>
        <message>
            <source>Statistics</source>
            <translation>Statistiques</translation>
        </message>
        <message>
            <source>Steady. Builds the upper section first.</source>
            <translation>Régulier. Remplit d’abord le haut.</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Stop</translation>
        </message>
        <message>
            <source>Stop at a full house if its row is open, unless the three are fours or higher and their upper row is open.</source>
            <translation>Arrête-toi sur un full si sa case est libre, sauf si le brelan est de 4 ou plus et que sa case du haut est libre.</translation>
        </message>
        <message>
            <source>Stop at five alike or five in a run, if they can still score as such.</source>
            <translation>Arrête-toi sur cinq dés identiques ou qui se suivent, s’ils peuvent encore compter comme tels.</translation>
        </message>
        <message>
            <source>Stopping early</source>
            <translation>S’arrêter trop tôt</translation>
        </message>
        <message>
            <source>Straight as a fence line.</source>
            <translation>Droit comme un sillon.</translation>
        </message>
        <message>
            <source>T&amp;heme:</source>
            <translation>T&amp;hème :</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Table</translation>
        </message>
        <message>
            <source>Table</source>
            <comment>of numbers</comment>
            <translation>Tableau</translation>
        </message>
        <message>
            <source>Tabletop</source>
            <translation>Jeu de société</translation>
        </message>
        <message>
            <source>Take &amp;Back</source>
            <translation>R&amp;eprendre</translation>
        </message>
        <message>
            <source>Take Back</source>
            <translation>Reprendre</translation>
        </message>
        <message>
            <source>Take away the last face</source>
            <translation>Effacer le dernier dé</translation>
        </message>
        <message>
            <source>Take back a row, where the table allows it</source>
            <translation>Reprendre un coup, si la table le permet</translation>
        </message>
        <message>
            <source>Take turns at this keyboard.</source>
            <translation>Chacun son tour sur ce clavier.</translation>
        </message>
        <message>
            <source>Take {row} while you have it: a whole turn makes it only {odds}.</source>
            <translation>Prends « {row} » tant que tu l’as : un tour entier n’y arrive que {odds}.</translation>
        </message>
        <message>
            <source>Taken for a solo game</source>
            <comment>reason</comment>
            <translation>Compté comme une partie en solo</translation>
        </message>
        <message>
            <source>Taking over your games from the earlier version. You can play meanwhile.</source>
            <translation>Reprise de tes parties de la version précédente. Tu peux jouer en attendant.</translation>
        </message>
        <message>
            <source>Teenager with headphones</source>
            <translation>Ado au casque audio</translation>
        </message>
        <message>
            <source>That name cannot be stored. Choose another.</source>
            <translation>Ce nom ne peut pas être enregistré. Choisis-en un autre.</translation>
        </message>
        <message>
            <source>That person gets all the games. This cannot be undone.</source>
            <translation>Cette personne reçoit toutes les parties. C’est irréversible.</translation>
        </message>
        <message>
            <source>That row is already written. Pick an open one.</source>
            <translation>Cette case est déjà remplie. Choisis-en une libre.</translation>
        </message>
        <message>
            <source>That will not do: {why}.</source>
            <translation>Impossible : {why}.</translation>
        </message>
        <message>
            <source>That’ll hold.</source>
            <translation>Ça tiendra.</translation>
        </message>
        <message>
            <source>That’s the roof on. Now the rest of the house.</source>
            <translation>Le toit est posé. Reste la maison.</translation>
        </message>
        <message>
            <source>That’s what I call an investment.</source>
            <translation>Voilà ce que j’appelle un placement.</translation>
        </message>
        <message>
            <source>The 1990 Table</source>
            <translation>La table de 1990</translation>
        </message>
        <message>
            <source>The 1990 table is for one or two, without real dice.</source>
            <translation>La table de 1990 se joue à un ou deux, sans vrais dés.</translation>
        </message>
        <message>
            <source>The American boxed game: jokers even after a zero.</source>
            <translation>Le jeu américain en boîte : des jokers même après un zéro.</translation>
        </message>
        <message>
            <source>The American game: 13 rows, with jokers and an extra bonus.</source>
            <translation>Le jeu américain : 13 cases, avec jokers et bonus extra.</translation>
        </message>
        <message>
            <source>The GO arrow stands on the side of the player to move. Click it to roll.</source>
            <translation>La flèche GO est du côté du joueur dont c’est le tour. Clique dessus pour lancer.</translation>
        </message>
        <message>
            <source>The German game: 13 rows, without jokers or an extra bonus.</source>
            <translation>Le jeu allemand : 13 cases, sans joker ni bonus extra.</translation>
        </message>
        <message>
            <source>The Nordic game, written from top to bottom.</source>
            <translation>Le jeu nordique, rempli de haut en bas.</translation>
        </message>
        <message>
            <source>The Nordic game: 15 rows, with pairs and a bonus of 50.</source>
            <translation>Le jeu nordique : 15 cases, avec paires et bonus de 50.</translation>
        </message>
        <message>
            <source>The account is closed.</source>
            <translation>Le compte est clos.</translation>
        </message>
        <message>
            <source>The backup of {date} has been restored. Games that you deleted after that may be back.</source>
            <translation>La sauvegarde du {date} a été restaurée. Des parties supprimées depuis peuvent être revenues.</translation>
        </message>
        <message>
            <source>The best play came from {best}, and {lucky} had the most luck.</source>
            <translation>{best} a le mieux joué, et {lucky} a eu le plus de chance.</translation>
        </message>
        <message>
            <source>The books balance.</source>
            <translation>Les comptes sont bons.</translation>
        </message>
        <message>
            <source>The card cannot win this game, but {name} stays in the match.</source>
            <translation>La feuille ne peut pas gagner cette partie, mais {name} reste dans le match.</translation>
        </message>
        <message>
            <source>The chances up to round {round} are estimates.</source>
            <translation>Jusqu’à la manche {round}, les chances sont estimées.</translation>
        </message>
        <message>
            <source>The coach found no bad habit in your latest games.</source>
            <translation>Le coach n’a trouvé aucune mauvaise habitude dans tes dernières parties.</translation>
        </message>
        <message>
            <source>The coach found no mistake.</source>
            <translation>Le coach n’a trouvé aucune erreur.</translation>
        </message>
        <message>
            <source>The coach goes through each full card once its game ends.</source>
            <translation>Le coach examine chaque feuille pleine à la fin de sa partie.</translation>
        </message>
        <message>
            <source>The coach is going through the game…</source>
            <translation>Le coach examine la partie…</translation>
        </message>
        <message>
            <source>The coach is going through your games: {share}</source>
            <translation>Le coach examine tes parties : {share}</translation>
        </message>
        <message>
            <source>The coach is looking at your latest games.</source>
            <translation>Le coach regarde tes dernières parties.</translation>
        </message>
        <message>
            <source>The coach is working out the odds…</source>
            <translation>Le coach calcule les chances…</translation>
        </message>
        <message>
            <source>The coach would choose this die.</source>
            <translation>Le coach choisirait ce dé.</translation>
        </message>
        <message>
            <source>The coach’s findings cannot be saved.</source>
            <translation>Les constats du coach ne peuvent pas être enregistrés.</translation>
        </message>
        <message>
            <source>The course of the game</source>
            <translation>Le déroulement de la partie</translation>
        </message>
        <message>
            <source>The damaged file is kept as {path}</source>
            <translation>Le fichier endommagé est conservé sous {path}</translation>
        </message>
        <message>
            <source>The decision was sound. The dice were not.</source>
            <translation>La décision était bonne. Pas les dés.</translation>
        </message>
        <message>
            <source>The details are in {path}</source>
            <translation>Les détails sont dans {path}</translation>
        </message>
        <message>
            <source>The dice gave {luck} points less than usual, and choices cost {lost}.</source>
            <translation>Les dés ont donné {luck} points de moins que d’habitude, et les choix ont coûté {lost}.</translation>
        </message>
        <message>
            <source>The dice gave {luck} points more than usual, and choices cost {lost}.</source>
            <translation>Les dés ont donné {luck} points de plus que d’habitude, et les choix ont coûté {lost}.</translation>
        </message>
        <message>
            <source>The dice show {dice}</source>
            <translation>Les dés montrent {dice}</translation>
        </message>
        <message>
            <source>The dice that show {face}, added up</source>
            <translation>La somme des {face}</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>Le disque est plein.</translation>
        </message>
        <message>
            <source>The expected points given up against the best moves, added up.</source>
            <translation>Les points attendus perdus par rapport aux meilleurs coups, en tout.</translation>
        </message>
        <message numerus="yes">
            <source>The file also has %Ln game(s) that you deleted here.</source>
            <translation>
                <numerusform>Le fichier contient aussi %Ln partie que tu as supprimée ici.</numerusform>
                <numerusform>Le fichier contient aussi %Ln parties que tu as supprimées ici.</numerusform>
            </translation>
        </message>
        <message>
            <source>The file holds no games.</source>
            <translation>Le fichier ne contient aucune partie.</translation>
        </message>
        <message>
            <source>The file holds only the games that were not saved.</source>
            <translation>Le fichier ne contient que les parties non enregistrées.</translation>
        </message>
        <message>
            <source>The game has been put right.</source>
            <translation>La partie a été corrigée.</translation>
        </message>
        <message>
            <source>The game in progress could not be shown, and has been put aside.</source>
            <translation>La partie en cours n’a pas pu être affichée et a été mise de côté.</translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>La partie est terminée.</translation>
        </message>
        <message>
            <source>The game of {date}</source>
            <translation>La partie du {date}</translation>
        </message>
        <message>
            <source>The game was abandoned here.</source>
            <translation>La partie a été abandonnée ici.</translation>
        </message>
        <message>
            <source>The game was not finished.</source>
            <translation>La partie n’a pas été terminée.</translation>
        </message>
        <message>
            <source>The highest total on a full card, even if the game was then abandoned.</source>
            <translation>Le plus haut total d’une feuille pleine, même si la partie a ensuite été abandonnée.</translation>
        </message>
        <message>
            <source>The highest total wins. F1 shows the rules.</source>
            <translation>Le plus haut total gagne. F1 affiche les règles.</translation>
        </message>
        <message>
            <source>The joker rule leaves no choice.</source>
            <translation>La règle du joker ne laisse pas le choix.</translation>
        </message>
        <message>
            <source>The last change was undone.</source>
            <translation>La dernière modification a été annulée.</translation>
        </message>
        <message>
            <source>The lower rows, added up.</source>
            <translation>La somme des cases du bas.</translation>
        </message>
        <message>
            <source>The match after game {game} of {games}</source>
            <translation>Le match après la partie {game} sur {games}</translation>
        </message>
        <message>
            <source>The match goes on without {name}.</source>
            <translation>Le match continue sans {name}.</translation>
        </message>
        <message>
            <source>The match goes to</source>
            <translation>Pour gagner le match</translation>
        </message>
        <message>
            <source>The match is a draw between {name}.</source>
            <translation>Match nul entre {name}.</translation>
        </message>
        <message>
            <source>The mean total of the full cards, even if the game was then abandoned.</source>
            <translation>Le total moyen des feuilles pleines, même si la partie a ensuite été abandonnée.</translation>
        </message>
        <message>
            <source>The old Yacht game: 12 rows, and no bonuses.</source>
            <translation>L’ancien Yacht : 12 cases, sans bonus.</translation>
        </message>
        <message>
            <source>The opponents, the coach and the statistics all follow these rules.</source>
            <translation>Les adversaires, le coach et les statistiques suivent tous ces règles.</translation>
        </message>
        <message>
            <source>The program’s dice</source>
            <translation>Dés du programme</translation>
        </message>
        <message>
            <source>The record cannot be read or written.</source>
            <translation>Le registre ne peut être ni lu ni modifié.</translation>
        </message>
        <message numerus="yes">
            <source>The record had lost %Ln game(s). Its backups have supplied what was missing.</source>
            <translation>
                <numerusform>Le registre avait perdu %Ln partie. Ses sauvegardes ont fourni ce qui manquait.</numerusform>
                <numerusform>Le registre avait perdu %Ln parties. Ses sauvegardes ont fourni ce qui manquait.</numerusform>
            </translation>
        </message>
        <message>
            <source>The record has disappeared.</source>
            <translation>Le registre a disparu.</translation>
        </message>
        <message>
            <source>The record is busy, perhaps with an import.</source>
            <translation>Le registre est occupé, peut-être par un import.</translation>
        </message>
        <message>
            <source>The record is damaged.</source>
            <translation>Le registre est endommagé.</translation>
        </message>
        <message>
            <source>The record is from a newer Five of a Kind, and is left untouched.</source>
            <translation>Le registre vient d’un Five of a Kind plus récent, et reste intact.</translation>
        </message>
        <message>
            <source>The record lacks games that its backups hold.</source>
            <translation>Il manque au registre des parties présentes dans ses sauvegardes.</translation>
        </message>
        <message>
            <source>The record of your games had disappeared.</source>
            <translation>Le registre de tes parties avait disparu.</translation>
        </message>
        <message>
            <source>The record of your games was damaged.</source>
            <translation>Le registre de tes parties était endommagé.</translation>
        </message>
        <message>
            <source>The record’s folder cannot be written.</source>
            <translation>Impossible d’écrire dans le dossier du registre.</translation>
        </message>
        <message>
            <source>The row just written can be taken back until someone rolls.</source>
            <translation>Le dernier coup inscrit peut être repris tant que personne n’a lancé.</translation>
        </message>
        <message>
            <source>The rows are written from top to bottom, and {row} is next.</source>
            <translation>Les cases se remplissent de haut en bas, et la suivante est « {row} ».</translation>
        </message>
        <message>
            <source>The rows are written in order, so there is no choice.</source>
            <translation>Les cases se remplissent dans l’ordre, il n’y a donc pas le choix.</translation>
        </message>
        <message>
            <source>The rows are written in order. Empty {row} before this.</source>
            <translation>Les cases se remplissent dans l’ordre. Vide d’abord « {row} ».</translation>
        </message>
        <message>
            <source>The rules do not allow that now.</source>
            <translation>Les règles ne le permettent pas maintenant.</translation>
        </message>
        <message>
            <source>The same dice for everyone</source>
            <translation>Les mêmes dés pour tous</translation>
        </message>
        <message>
            <source>The second player</source>
            <translation>Le second joueur</translation>
        </message>
        <message>
            <source>The statistics cannot be shown</source>
            <translation>Impossible d’afficher les statistiques</translation>
        </message>
        <message>
            <source>The test needs at least {count} dice.</source>
            <translation>Le test demande au moins {count} dés.</translation>
        </message>
        <message>
            <source>The total on the card.</source>
            <translation>Le total de la feuille.</translation>
        </message>
        <message>
            <source>The trend compares your latest {count} ({now}) with those before ({before}).</source>
            <translation>La tendance compare tes {count} dernières ({now}) aux précédentes ({before}).</translation>
        </message>
        <message>
            <source>Then the later dice in {row} could not go there. Correct {row} before this.</source>
            <translation>Les dés inscrits ensuite en « {row} » ne pourraient plus y aller. Corrige d’abord « {row} ».</translation>
        </message>
        <message>
            <source>There is a better move</source>
            <translation>Il y a un meilleur coup</translation>
        </message>
        <message>
            <source>There is already someone called {name}. The list of people can merge the two.</source>
            <translation>Quelqu’un s’appelle déjà {name}. La liste des personnes peut fusionner les deux.</translation>
        </message>
        <message>
            <source>There is no backup yet. One is made after every game and every other change.</source>
            <translation>Pas encore de sauvegarde. Il s’en crée une après chaque partie et chaque modification.</translation>
        </message>
        <message>
            <source>There is no sound, because no sound device was found.</source>
            <translation>Pas de son, car aucun périphérique audio n’a été trouvé.</translation>
        </message>
        <message>
            <source>There is no sound, because the sound device refuses to play.</source>
            <translation>Il n’y a pas de son, car le périphérique audio refuse de jouer.</translation>
        </message>
        <message>
            <source>There is no sound, because the system’s sound libraries are missing.</source>
            <translation>Pas de son, car les bibliothèques audio du système manquent.</translation>
        </message>
        <message>
            <source>There is nothing to practise here</source>
            <translation>Rien à travailler ici</translation>
        </message>
        <message>
            <source>There is nothing to roll. Let a die go, or pick a row to score.</source>
            <translation>Il n’y a rien à lancer. Relâche un dé, ou choisis une case.</translation>
        </message>
        <message>
            <source>There is nothing to undo. Click a cell that real dice wrote to correct it.</source>
            <translation>Il n’y a rien à annuler. Clique sur une case jouée avec de vrais dés pour la corriger.</translation>
        </message>
        <message>
            <source>There she stands, one plank at a time.</source>
            <translation>Et voilà le travail, planche après planche.</translation>
        </message>
        <message>
            <source>There was no backup, so a new record has been started.</source>
            <translation>Faute de sauvegarde, un nouveau registre a été créé.</translation>
        </message>
        <message>
            <source>There’s a bonus up there?</source>
            <translation>Il y a un bonus, là-haut ?</translation>
        </message>
        <message>
            <source>There’s always next season.</source>
            <translation>Il y aura d’autres saisons.</translation>
        </message>
        <message>
            <source>These are five of a kind. Roll them away?</source>
            <translation>Ce sont cinq dés identiques. Les relancer ?</translation>
        </message>
        <message>
            <source>These are kept as new rules, beside {rules}.</source>
            <translation>Elles seront conservées comme nouvelles règles, à côté de « {rules} ».</translation>
        </message>
        <message>
            <source>These are the same rules as {rules}.</source>
            <translation>Ce sont les mêmes règles que « {rules} ».</translation>
        </message>
        <message>
            <source>These dice do not look fair</source>
            <translation>Ces dés ne semblent pas équilibrés</translation>
        </message>
        <message>
            <source>These dice look fair</source>
            <translation>Ces dés semblent équilibrés</translation>
        </message>
        <message>
            <source>These dice owe me money.</source>
            <translation>Ces dés me doivent de l’argent.</translation>
        </message>
        <message>
            <source>These games count for nothing until you bring them back.</source>
            <translation>Ces parties ne comptent pas tant que tu ne les récupères pas.</translation>
        </message>
        <message>
            <source>They get an empty card, and play until they have caught up.</source>
            <translation>La personne reçoit une feuille vide et joue jusqu’à rattraper les autres.</translation>
        </message>
        <message>
            <source>They may go in any open row.</source>
            <translation>Ils peuvent aller dans toute case libre.</translation>
        </message>
        <message>
            <source>They show once you have finished a game without hints.</source>
            <translation>Elles apparaîtront quand tu auras fini une partie sans conseil.</translation>
        </message>
        <message>
            <source>They throw their own dice, and the game is their score pad.</source>
            <translation>La personne lance ses propres dés, et le jeu lui sert de feuille.</translation>
        </message>
        <message>
            <source>Think Again</source>
            <translation>Réfléchir</translation>
        </message>
        <message numerus="yes">
            <source>This backup has %Ln game(s) that you have deleted since.</source>
            <translation>
                <numerusform>Cette sauvegarde contient %Ln partie que tu as supprimée depuis.</numerusform>
                <numerusform>Cette sauvegarde contient %Ln parties que tu as supprimées depuis.</numerusform>
            </translation>
        </message>
        <message>
            <source>This changes {rules}. Earlier games keep their rules, and count apart.</source>
            <translation>Cela modifie « {rules} ». Les anciennes parties conservent leurs règles et comptent à part.</translation>
        </message>
        <message>
            <source>This game</source>
            <translation>Cette partie</translation>
        </message>
        <message>
            <source>This game has changed in the record. Open it again to correct it.</source>
            <translation>Cette partie a changé dans le registre. Rouvre-la pour la corriger.</translation>
        </message>
        <message>
            <source>This happens once for each rule set. You can play on.</source>
            <translation>Cela n’arrive qu’une fois par jeu de règles. Tu peux continuer.</translation>
        </message>
        <message>
            <source>This is no challenge: {reason}.</source>
            <translation>Ce n’est pas un défi : {reason}.</translation>
        </message>
        <message>
            <source>This match</source>
            <translation>Ce match</translation>
        </message>
        <message>
            <source>This turn is for {row}. Hold dice and roll again, or pick the row.</source>
            <translation>Ce tour est pour « {row} ». Garde des dés et relance, ou choisis la case.</translation>
        </message>
        <message>
            <source>This turn is for {row}. Mark dice to roll again, then GO, or click the row.</source>
            <translation>Ce tour est pour « {row} ». Marque les dés à relancer, puis GO, ou clique sur la case.</translation>
        </message>
        <message>
            <source>This turn was written as on paper, so its dice are not known.</source>
            <translation>Ce tour a été inscrit comme sur papier, ses dés sont donc inconnus.</translation>
        </message>
        <message>
            <source>This wins for certain. Playing for more points would only add risk.</source>
            <translation>Ça gagne à coup sûr. Viser plus de points n’ajouterait que du risque.</translation>
        </message>
        <message>
            <source>Those dice, added up</source>
            <translation>La somme de ces dés</translation>
        </message>
        <message>
            <source>Three and two, or five alike</source>
            <translation>Trois et deux, ou cinq identiques</translation>
        </message>
        <message>
            <source>Three of a Kind</source>
            <translation>Brelan</translation>
        </message>
        <message>
            <source>Three of one face and two of another</source>
            <translation>Trois d’une face et deux d’une autre</translation>
        </message>
        <message>
            <source>Three or more alike</source>
            <translation>Au moins trois identiques</translation>
        </message>
        <message>
            <source>Three or more alike often do most in their upper row.</source>
            <translation>Trois dés identiques ou plus servent souvent mieux dans leur case du haut.</translation>
        </message>
        <message>
            <source>Threes</source>
            <translation>Trois</translation>
        </message>
        <message>
            <source>Throw one die, then type or click its face.</source>
            <translation>Lance un dé, puis tape ou clique sa face.</translation>
        </message>
        <message>
            <source>Throw {count} dice, then type or click their faces.</source>
            <translation>Lance {count} dés, puis tape ou clique leurs faces.</translation>
        </message>
        <message>
            <source>Thrown</source>
            <translation>Obtenus</translation>
        </message>
        <message>
            <source>Thrown by computers</source>
            <translation>Lancés par les ordinateurs</translation>
        </message>
        <message>
            <source>Thrown by people</source>
            <translation>Lancés par les personnes</translation>
        </message>
        <message>
            <source>Time for the next step up: {opponent}.</source>
            <translation>Passe au niveau supérieur : {opponent}.</translation>
        </message>
        <message>
            <source>Times thrown</source>
            <translation>Fréquence</translation>
        </message>
        <message>
            <source>To beat: {best}</source>
            <translation>À battre : {best}</translation>
        </message>
        <message>
            <source>To correct a cell that real dice wrote, click it or press Enter on it.</source>
            <translation>Pour corriger une case remplie avec de vrais dés, clique dessus ou appuie sur Entrée.</translation>
        </message>
        <message>
            <source>To correct a cell, continue the game.</source>
            <translation>Pour corriger une case, continue la partie.</translation>
        </message>
        <message>
            <source>To hear which dice to keep, tick “Enter every roll”.</source>
            <translation>Pour savoir quels dés garder, coche « Saisir chaque lancer ».</translation>
        </message>
        <message>
            <source>To suit the rules</source>
            <translation>Selon les règles</translation>
        </message>
        <message>
            <source>Today</source>
            <translation>Aujourd’hui</translation>
        </message>
        <message>
            <source>Today’s Game and C&amp;hallenges…</source>
            <translation>Partie du jour et &amp;défis…</translation>
        </message>
        <message>
            <source>Today’s Game and Challenges</source>
            <translation>Partie du jour et défis</translation>
        </message>
        <message>
            <source>Today’s game</source>
            <translation>Partie du jour</translation>
        </message>
        <message>
            <source>Told you I was due.</source>
            <translation>Je t’avais dit que mon tour viendrait.</translation>
        </message>
        <message>
            <source>Too early for a trend: your grade is {grade}.</source>
            <translation>Trop tôt pour une tendance : ton niveau est {grade}.</translation>
        </message>
        <message>
            <source>Too few dice to tell</source>
            <translation>Trop peu de dés pour juger</translation>
        </message>
        <message>
            <source>Too many levels of symbolic links</source>
            <comment>reason</comment>
            <translation>Trop de niveaux de liens symboliques</translation>
        </message>
        <message>
            <source>Took {points} in {row}.</source>
            <translation>Inscrit {points} en « {row} ».</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>Total</translation>
        </message>
        <message>
            <source>Total</source>
            <comment>reason</comment>
            <translation>Total</translation>
        </message>
        <message>
            <source>Totally excellent!</source>
            <translation>Trop génial !</translation>
        </message>
        <message>
            <source>Turns on paper have no dice, so luck and skill are not known for {names}.</source>
            <translation>Les tours sur papier n’ont pas de dés : chance et niveau sont donc inconnus pour {names}.</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>Deux</translation>
        </message>
        <message>
            <source>Two Pairs</source>
            <translation>Double paire</translation>
        </message>
        <message>
            <source>Two Players</source>
            <translation>À deux</translation>
        </message>
        <message>
            <source>Two alike</source>
            <translation>Deux identiques</translation>
        </message>
        <message>
            <source>Two pairs of different faces</source>
            <translation>Deux paires de faces différentes</translation>
        </message>
        <message>
            <source>Two pairs, or four alike</source>
            <translation>Deux paires, ou quatre identiques</translation>
        </message>
        <message>
            <source>Two players are called {name}. Give each a name of their own.</source>
            <translation>Deux joueurs s’appellent {name}. Donne à chacun son propre nom.</translation>
        </message>
        <message>
            <source>Twos</source>
            <translation>Deux</translation>
        </message>
        <message>
            <source>Type each total and press Enter. Clear the name of anyone who sat out.</source>
            <translation>Tape chaque total, puis Entrée. Efface le nom de ceux qui n’ont pas joué.</translation>
        </message>
        <message>
            <source>Type or click five faces. Click a cell to fill it in or to empty it.</source>
            <translation>Tape ou clique cinq faces. Clique sur une case pour la remplir ou la vider.</translation>
        </message>
        <message>
            <source>Type over a cell to mend it, or untick a line to leave it out. Your file is not changed.</source>
            <translation>Tape dans une cellule pour la corriger, ou décoche une ligne pour l’exclure. Ton fichier n’est pas modifié.</translation>
        </message>
        <message>
            <source>Type the points, or choose them.</source>
            <translation>Tape les points, ou choisis-les.</translation>
        </message>
        <message>
            <source>Type the points, or press Enter to see them. Esc goes back.</source>
            <translation>Tape les points, ou Entrée pour les voir. Échap pour revenir.</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Annuler</translation>
        </message>
        <message>
            <source>Undo Delete</source>
            <translation>Annuler la suppression</translation>
        </message>
        <message>
            <source>Uneven, but fair dice do this now and then</source>
            <translation>Irrégulier, mais cela arrive à des dés équilibrés</translation>
        </message>
        <message>
            <source>Unfinished Games</source>
            <translation>Parties en cours</translation>
        </message>
        <message>
            <source>Unfinished, in round {round}</source>
            <translation>En cours, à la manche {round}</translation>
        </message>
        <message>
            <source>Unused score form</source>
            <translation>Feuille inutilisée</translation>
        </message>
        <message>
            <source>Upper bonus</source>
            <translation>Bonus du haut</translation>
        </message>
        <message>
            <source>Upper bonus!</source>
            <translation>Bonus du haut !</translation>
        </message>
        <message>
            <source>Upper bonus: {bonus}!</source>
            <translation>Bonus du haut : {bonus} !</translation>
        </message>
        <message>
            <source>Upper bonus: {chance}.</source>
            <translation>Bonus du haut : {chance}.</translation>
        </message>
        <message>
            <source>Upper bonuses</source>
            <translation>Bonus du haut</translation>
        </message>
        <message>
            <source>Upper subtotal</source>
            <translation>Total du haut</translation>
        </message>
        <message>
            <source>Use These Rules</source>
            <translation>Utiliser ces règles</translation>
        </message>
        <message>
            <source>Wasn’t using that row anyway.</source>
            <translation>Elle ne me servait pas, cette case.</translation>
        </message>
        <message>
            <source>Wasting an upper row</source>
            <translation>Gâcher une case du haut</translation>
        </message>
        <message>
            <source>Welcome to my world.</source>
            <translation>Bienvenue dans mon monde.</translation>
        </message>
        <message>
            <source>Well. I only needed three.</source>
            <translation>Bon. Trois m’auraient suffi.</translation>
        </message>
        <message>
            <source>What is the best move?</source>
            <translation>Quel est le meilleur coup ?</translation>
        </message>
        <message>
            <source>What perfect play expects from an empty card.</source>
            <translation>Ce qu’un jeu parfait attend d’une feuille vide.</translation>
        </message>
        <message>
            <source>What perfect play would expect from the card as it is.</source>
            <translation>Ce qu’un jeu parfait attendrait de la feuille telle qu’elle est.</translation>
        </message>
        <message>
            <source>What the chart shows</source>
            <translation>Ce que montre le graphique</translation>
        </message>
        <message>
            <source>What to keep: the first rule that fits</source>
            <translation>Que garder : le premier principe qui s’applique</translation>
        </message>
        <message>
            <source>What to practise</source>
            <translation>Que travailler</translation>
        </message>
        <message>
            <source>What to print</source>
            <translation>Quoi imprimer</translation>
        </message>
        <message>
            <source>When the dice already fill a hard row, take it.</source>
            <translation>Quand les dés remplissent déjà une case difficile, prends-la.</translation>
        </message>
        <message>
            <source>Where the points came from</source>
            <translation>D’où viennent les points</translation>
        </message>
        <message>
            <source>Where to write</source>
            <translation>Où inscrire</translation>
        </message>
        <message>
            <source>While a straight is open, look for dice that nearly make it.</source>
            <translation>Tant qu’une suite est libre, guette les dés qui la forment presque.</translation>
        </message>
        <message>
            <source>While the upper bonus is still to be had, count each point above or below par in an upper row {weight} times.</source>
            <translation>Tant que le bonus du haut est en jeu, compte {weight} fois chaque point au-dessus ou en dessous du repère d’une case du haut.</translation>
        </message>
        <message>
            <source>Who Played, and When</source>
            <translation>Qui a joué, et quand</translation>
        </message>
        <message>
            <source>Who is playing today?</source>
            <translation>Qui joue aujourd’hui ?</translation>
        </message>
        <message>
            <source>Who joins</source>
            <translation>Qui arrive</translation>
        </message>
        <message>
            <source>Who leaves</source>
            <translation>Qui part</translation>
        </message>
        <message>
            <source>Who takes over</source>
            <translation>Qui remplace</translation>
        </message>
        <message>
            <source>Widest margin</source>
            <translation>Plus grand écart</translation>
        </message>
        <message>
            <source>Win</source>
            <comment>a result</comment>
            <translation>Victoire</translation>
        </message>
        <message>
            <source>Win rate</source>
            <translation>Taux de victoire</translation>
        </message>
        <message>
            <source>Win streak</source>
            <translation>Série de victoires</translation>
        </message>
        <message>
            <source>Winner</source>
            <translation>Vainqueur</translation>
        </message>
        <message>
            <source>Wins</source>
            <translation>Victoires</translation>
        </message>
        <message>
            <source>Wins in a row</source>
            <translation>Victoires de suite</translation>
        </message>
        <message>
            <source>Wins in a row in games with a computer, whatever the opponent or period shown. A draw leaves it alone; a loss or an abandoned game ends it.</source>
            <translation>Les victoires de suite dans les parties avec un ordinateur, quels que soient l’adversaire et la période affichés. Un nul ne change rien ; une défaite ou un abandon met fin à la série.</translation>
        </message>
        <message>
            <source>With a hint, this game is not graded and sets no score to beat.</source>
            <translation>Avec un conseil, cette partie n’est pas évaluée et ne fixe aucun score à battre.</translation>
        </message>
        <message>
            <source>With assisted games</source>
            <translation>Avec parties assistées</translation>
        </message>
        <message>
            <source>With no upper row to play for and a straight open, keep one each of 2, 3, 4 and 5.</source>
            <translation>Sans case du haut à viser et avec une suite libre, garde un 2, un 3, un 4 et un 5.</translation>
        </message>
        <message>
            <source>With the extra {bonus} (key +):</source>
            <translation>Avec le bonus extra de {bonus} (touche +) :</translation>
        </message>
        <message>
            <source>Within the margin of error.</source>
            <translation>Dans la marge d’erreur.</translation>
        </message>
        <message>
            <source>Without a bonus there is no target.</source>
            <translation>Sans bonus, pas de seuil.</translation>
        </message>
        <message>
            <source>Without a day, and so dated today if it is new</source>
            <comment>reason</comment>
            <translation>Sans date, donc datée d’aujourd’hui si elle est nouvelle</translation>
        </message>
        <message>
            <source>Without it, its match is no longer decided, and can be continued.</source>
            <translation>Sans elle, son match n’est plus décidé et peut être continué.</translation>
        </message>
        <message>
            <source>Woman in a headscarf</source>
            <translation>Femme au foulard</translation>
        </message>
        <message>
            <source>Woman with curls</source>
            <translation>Femme aux cheveux bouclés</translation>
        </message>
        <message>
            <source>Woman with red glasses</source>
            <translation>Femme à lunettes rouges</translation>
        </message>
        <message>
            <source>Won, {own} to {other}</source>
            <translation>Victoire, {own} à {other}</translation>
        </message>
        <message>
            <source>Working it out</source>
            <translation>Calcul en cours</translation>
        </message>
        <message>
            <source>Working out perfect play…</source>
            <translation>Calcul du jeu parfait…</translation>
        </message>
        <message>
            <source>Working out the pars for these rules, once: {share}</source>
            <translation>Calcul des repères pour ces règles, une seule fois : {share}</translation>
        </message>
        <message>
            <source>Write a zero in {row}?</source>
            <translation>Inscrire un zéro en « {row} » ?</translation>
        </message>
        <message>
            <source>Write a zero in {row}? A written row is final.</source>
            <translation>Inscrire un zéro en « {row} » ? Une case inscrite est définitive.</translation>
        </message>
        <message>
            <source>Write the row in which your points are furthest above its par, or least below it. That goes for a zero too.</source>
            <translation>Remplis la case où tes points dépassent le plus le repère, ou en sont le moins loin. Cela vaut aussi pour un zéro.</translation>
        </message>
        <message>
            <source>Write the rows from top to bottom</source>
            <translation>Remplir les cases de haut en bas</translation>
        </message>
        <message>
            <source>Writing {points} in {row}</source>
            <translation>Inscrire {points} en « {row} »</translation>
        </message>
        <message>
            <source>Written from top to bottom, the card leaves a joker no choice of row.</source>
            <translation>Remplie de haut en bas, la feuille ne laisse au joker aucun choix de case.</translation>
        </message>
        <message>
            <source>Yacht as in video games: 12 rows, and a bonus of 35.</source>
            <translation>Le Yacht des jeux vidéo : 12 cases, et un bonus de 35.</translation>
        </message>
        <message>
            <source>Yatzy in order</source>
            <translation>Yatzy dans l’ordre</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Toi</translation>
        </message>
        <message>
            <source>You also earn the extra {bonus}.</source>
            <translation>Tu gagnes aussi le bonus extra de {bonus}.</translation>
        </message>
        <message>
            <source>You are getting better: your grade is {grade}.</source>
            <translation>Tu progresses : ton niveau est {grade}.</translation>
        </message>
        <message>
            <source>You beat your friend’s {score} by {points}</source>
            <translation>Tu dépasses de {points} les {score} de ton ami</translation>
        </message>
        <message>
            <source>You earned that one.</source>
            <translation>Celle-là, tu l’as méritée.</translation>
        </message>
        <message>
            <source>You have played it, and scored {score}</source>
            <translation>Tu l’as jouée, avec un score de {score}</translation>
        </message>
        <message>
            <source>You have slipped lately: your grade is {grade}.</source>
            <translation>Tu as baissé récemment : ton niveau est {grade}.</translation>
        </message>
        <message>
            <source>You may wish to check my sums.</source>
            <translation>Tu peux vérifier mes calculs.</translation>
        </message>
        <message>
            <source>Your card</source>
            <translation>Ta feuille</translation>
        </message>
        <message numerus="yes">
            <source>Your choices lost {points} points a game in your latest %Ln unassisted game(s).</source>
            <translation>
                <numerusform>Tes choix ont coûté {points} points par partie sur %Ln dernière partie non assistée.</numerusform>
                <numerusform>Tes choix ont coûté {points} points par partie sur tes %Ln dernières parties non assistées.</numerusform>
            </translation>
        </message>
        <message>
            <source>Your choices lost {points} points in your one unassisted game.</source>
            <translation>Tes choix ont coûté {points} points dans ta seule partie non assistée.</translation>
        </message>
        <message>
            <source>Your friend had help</source>
            <translation>Ton ami a eu de l’aide</translation>
        </message>
        <message>
            <source>Your friend’s score: {score}</source>
            <translation>Score de ton ami : {score}</translation>
        </message>
        <message>
            <source>Your habits</source>
            <translation>Tes habitudes</translation>
        </message>
        <message>
            <source>Your latest moves could not be saved. Export them to keep them.</source>
            <translation>Tes derniers coups n’ont pas pu être enregistrés. Exporte-les pour les conserver.</translation>
        </message>
        <message>
            <source>Your move gives up about {points} points: {move}.</source>
            <translation>Ton coup cède environ {points} points : {move}.</translation>
        </message>
        <message>
            <source>Your record</source>
            <translation>Ton registre</translation>
        </message>
        <message numerus="yes">
            <source>Your record has %Ln game(s)</source>
            <translation>
                <numerusform>Ton registre contient %Ln partie</numerusform>
                <numerusform>Ton registre contient %Ln parties</numerusform>
            </translation>
        </message>
        <message>
            <source>Zoom &amp;In</source>
            <translation>&amp;Agrandir</translation>
        </message>
        <message>
            <source>Zoom &amp;Out</source>
            <translation>&amp;Réduire</translation>
        </message>
        <message>
            <source>Zoom in, out, and back</source>
            <translation>Agrandir, réduire, taille réelle</translation>
        </message>
        <message>
            <source>a "joker" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>un "joker" exige la case five-of-a-kind</translation>
        </message>
        <message>
            <source>a card can be put down only if another seat goes on</source>
            <comment>reason</comment>
            <translation>une feuille ne peut être posée que si une autre place continue</translation>
        </message>
        <message>
            <source>a challenge fixes the dice, so it cannot be played with real ones</source>
            <comment>reason</comment>
            <translation>un défi fixe les dés, il ne peut donc pas se jouer avec de vrais dés</translation>
        </message>
        <message>
            <source>a challenge needs a code</source>
            <comment>reason</comment>
            <translation>un défi exige un code</translation>
        </message>
        <message>
            <source>a challenge seats one person, first, and only computers after</source>
            <comment>reason</comment>
            <translation>un défi place une personne en premier, puis seulement des ordinateurs</translation>
        </message>
        <message>
            <source>a document</source>
            <comment>reason</comment>
            <translation>un document</translation>
        </message>
        <message>
            <source>a document's "revision" must be 0 to 2,147,483,647</source>
            <comment>reason</comment>
            <translation>la "revision" d’un document doit être entre 0 et 2 147 483 647</translation>
        </message>
        <message>
            <source>a document's "value" is not readable text</source>
            <comment>reason</comment>
            <translation>la "value" d’un document n’est pas un texte lisible</translation>
        </message>
        <message>
            <source>a game</source>
            <comment>reason</comment>
            <translation>une partie</translation>
        </message>
        <message>
            <source>a game file</source>
            <comment>reason</comment>
            <translation>un fichier de parties</translation>
        </message>
        <message>
            <source>a game has 1 to {most} seats, not {count}</source>
            <comment>reason</comment>
            <translation>une partie a de 1 à {most} places, et non {count}</translation>
        </message>
        <message>
            <source>a game has either "turns" or "totals", not both</source>
            <comment>reason</comment>
            <translation>une partie a soit "turns", soit "totals", pas les deux</translation>
        </message>
        <message>
            <source>a match has 2 to 9 games, not {count}</source>
            <comment>reason</comment>
            <translation>un match a de 2 à 9 parties, et non {count}</translation>
        </message>
        <message>
            <source>a name</source>
            <comment>reason</comment>
            <translation>un nom</translation>
        </message>
        <message>
            <source>a number has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>un nombre dépasse la limite de 400 chiffres</translation>
        </message>
        <message>
            <source>a quotation mark is out of place, or a cell is far too long</source>
            <comment>reason</comment>
            <translation>un guillemet est mal placé, ou une cellule est bien trop longue</translation>
        </message>
        <message>
            <source>a result is of people who played a whole game with real dice</source>
            <comment>reason</comment>
            <translation>un résultat concerne des personnes qui ont joué une partie entière avec de vrais dés</translation>
        </message>
        <message>
            <source>a result needs one total for each seat</source>
            <comment>reason</comment>
            <translation>un résultat exige un total par place</translation>
        </message>
        <message>
            <source>a roll has five dice, but {text!r} has {count}</source>
            <comment>reason</comment>
            <translation>un lancer a cinq dés, mais {text!r} en a {count}</translation>
        </message>
        <message>
            <source>a roll is five faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>un lancer se compose de cinq faces de 1 à 6</translation>
        </message>
        <message>
            <source>a row</source>
            <comment>reason</comment>
            <translation>une case</translation>
        </message>
        <message>
            <source>a rule set</source>
            <comment>reason</comment>
            <translation>un jeu de règles</translation>
        </message>
        <message>
            <source>a rules file</source>
            <comment>reason</comment>
            <translation>un fichier de règles</translation>
        </message>
        <message>
            <source>a seat</source>
            <comment>reason</comment>
            <translation>une place</translation>
        </message>
        <message>
            <source>a turn</source>
            <comment>reason</comment>
            <translation>un tour</translation>
        </message>
        <message>
            <source>a turn has at most {count} rolls</source>
            <comment>reason</comment>
            <translation>un tour a au plus {count} lancers</translation>
        </message>
        <message>
            <source>a turn has either rolls or points, not both</source>
            <comment>reason</comment>
            <translation>un tour a soit des lancers, soit des points, pas les deux</translation>
        </message>
        <message>
            <source>all five {row} {odds}</source>
            <translation>cinq « {row} » {odds}</translation>
        </message>
        <message>
            <source>an "extra_bonus" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>un "extra_bonus" exige la case five-of-a-kind</translation>
        </message>
        <message>
            <source>an extra bonus needs points in five-of-a-kind first</source>
            <comment>reason</comment>
            <translation>un bonus extra exige d’abord des points en five-of-a-kind</translation>
        </message>
        <message numerus="yes">
            <source>and %Ln more</source>
            <translation>
                <numerusform>et %Ln autre</numerusform>
                <numerusform>et %Ln autres</numerusform>
            </translation>
        </message>
        <message>
            <source>assisted</source>
            <translation>assistée</translation>
        </message>
        <message>
            <source>at</source>
            <comment>a bonus at 63 points</comment>
            <translation>à</translation>
        </message>
        <message>
            <source>barred</source>
            <translation>interdite</translation>
        </message>
        <message>
            <source>best</source>
            <translation>optimal</translation>
        </message>
        <message>
            <source>best streak: {value}</source>
            <translation>meilleure série : {value}</translation>
        </message>
        <message>
            <source>bonus of {bonus} at {target}</source>
            <translation>bonus de {bonus} à {target}</translation>
        </message>
        <message>
            <source>bonus {chance}</source>
            <translation>bonus {chance}</translation>
        </message>
        <message>
            <source>challenge</source>
            <translation>défi</translation>
        </message>
        <message>
            <source>changed</source>
            <translation>modifiée</translation>
        </message>
        <message>
            <source>column {letter}</source>
            <comment>reason</comment>
            <translation>colonne {letter}</translation>
        </message>
        <message>
            <source>computer</source>
            <comment>reason</comment>
            <translation>ordinateur</translation>
        </message>
        <message>
            <source>cost {points} points</source>
            <translation>a coûté {points} points</translation>
        </message>
        <message>
            <source>costs {points}</source>
            <translation>coûte {points}</translation>
        </message>
        <message>
            <source>difficulty</source>
            <comment>reason</comment>
            <translation>difficulté</translation>
        </message>
        <message>
            <source>earns the bonus</source>
            <translation>donne le bonus</translation>
        </message>
        <message>
            <source>ends the bonus</source>
            <translation>perd le bonus</translation>
        </message>
        <message>
            <source>extra bonus of {bonus}</source>
            <translation>bonus extra de {bonus}</translation>
        </message>
        <message>
            <source>faulty</source>
            <translation>erronée</translation>
        </message>
        <message>
            <source>forced jokers</source>
            <translation>jokers imposés</translation>
        </message>
        <message>
            <source>format {number} is from a newer Five of a Kind; this one reads up to {newest}</source>
            <comment>reason</comment>
            <translation>le format {number} vient d’un Five of a Kind plus récent ; celui-ci lit jusqu’au format {newest}</translation>
        </message>
        <message>
            <source>four</source>
            <comment>reason</comment>
            <translation>quatre</translation>
        </message>
        <message>
            <source>free jokers</source>
            <translation>jokers libres</translation>
        </message>
        <message>
            <source>from top to bottom</source>
            <translation>de haut en bas</translation>
        </message>
        <message>
            <source>game number {number}</source>
            <comment>reason</comment>
            <translation>partie numéro {number}</translation>
        </message>
        <message>
            <source>game {id}</source>
            <comment>reason</comment>
            <translation>partie {id}</translation>
        </message>
        <message>
            <source>game {label} has more cards than the limit of {most}</source>
            <comment>reason</comment>
            <translation>la partie {label} dépasse la limite de {most} feuilles</translation>
        </message>
        <message>
            <source>held</source>
            <translation>gardé</translation>
        </message>
        <message>
            <source>hidden</source>
            <translation>masquée</translation>
        </message>
        <message>
            <source>high dice for Chance</source>
            <translation>gros dés pour « Chance »</translation>
        </message>
        <message>
            <source>in a game, by exact calculation</source>
            <translation>par partie, selon un calcul exact</translation>
        </message>
        <message>
            <source>in any order</source>
            <translation>dans n’importe quel ordre</translation>
        </message>
        <message>
            <source>it has more than the limit of 100,000 lines</source>
            <comment>reason</comment>
            <translation>le fichier dépasse la limite de 100 000 lignes</translation>
        </message>
        <message>
            <source>it has rows that these rules lack</source>
            <comment>reason</comment>
            <translation>il y a des cases absentes de ces règles</translation>
        </message>
        <message>
            <source>it is a backup from a newer Five of a Kind</source>
            <comment>reason</comment>
            <translation>c’est une sauvegarde d’un Five of a Kind plus récent</translation>
        </message>
        <message>
            <source>it is a game file, not a rules file</source>
            <comment>reason</comment>
            <translation>c’est un fichier de parties, pas un fichier de règles</translation>
        </message>
        <message>
            <source>it is an old Excel file or has a password; save a copy as plain .xlsx or .ods</source>
            <comment>reason</comment>
            <translation>c’est un ancien fichier Excel, ou il a un mot de passe ; enregistre une copie en simple .xlsx ou .ods</translation>
        </message>
        <message>
            <source>it is damaged, or not a backup of Five of a Kind</source>
            <comment>reason</comment>
            <translation>le fichier est endommagé, ou n’est pas une sauvegarde de Five of a Kind</translation>
        </message>
        <message>
            <source>it is damaged, or not an .xlsx or .ods file</source>
            <comment>reason</comment>
            <translation>le fichier est endommagé, ou n’est ni un .xlsx ni un .ods</translation>
        </message>
        <message>
            <source>it is empty</source>
            <comment>reason</comment>
            <translation>le fichier est vide</translation>
        </message>
        <message>
            <source>it is in the format of Apple's Numbers; export it there as .xlsx or CSV</source>
            <comment>reason</comment>
            <translation>le fichier est au format Numbers d’Apple ; exporte-le depuis Numbers en .xlsx ou CSV</translation>
        </message>
        <message>
            <source>it is larger than the limit of 16 MiB for score sheets</source>
            <comment>reason</comment>
            <translation>le fichier dépasse la limite de 16 Mio pour des feuilles de score</translation>
        </message>
        <message>
            <source>it is larger than the limit of 256 MiB for a game file</source>
            <comment>reason</comment>
            <translation>le fichier dépasse la limite de 256 Mio pour un fichier de parties</translation>
        </message>
        <message>
            <source>it is larger than the limit of 64 KiB for a rules file</source>
            <comment>reason</comment>
            <translation>le fichier dépasse la limite de 64 Kio pour un fichier de règles</translation>
        </message>
        <message>
            <source>it is neither text in a usual encoding, nor a workbook</source>
            <comment>reason</comment>
            <translation>ce n’est ni du texte dans un encodage courant, ni un classeur</translation>
        </message>
        <message>
            <source>it is nested too deeply</source>
            <comment>reason</comment>
            <translation>le contenu est trop imbriqué</translation>
        </message>
        <message>
            <source>it is not Unicode text; save it again as UTF-8</source>
            <comment>reason</comment>
            <translation>ce n’est pas du texte Unicode ; réenregistre-le en UTF-8</translation>
        </message>
        <message>
            <source>it is not valid JSON at {text}</source>
            <comment>reason</comment>
            <translation>le JSON n’est pas valide à {text}</translation>
        </message>
        <message>
            <source>it is protected by a password; save a copy without one</source>
            <comment>reason</comment>
            <translation>le fichier est protégé par un mot de passe ; enregistre une copie non protégée</translation>
        </message>
        <message>
            <source>it is too large for this computer's memory</source>
            <comment>reason</comment>
            <translation>le fichier est trop gros pour la mémoire de cet ordinateur</translation>
        </message>
        <message>
            <source>it spans more than the limit of 4 million cells</source>
            <comment>reason</comment>
            <translation>le fichier dépasse la limite de 4 millions de cellules</translation>
        </message>
        <message>
            <source>its cells hold more than the limit of 32 million characters</source>
            <comment>reason</comment>
            <translation>ses cellules dépassent la limite de 32 millions de caractères</translation>
        </message>
        <message>
            <source>jokers after a zero</source>
            <translation>jokers après un zéro</translation>
        </message>
        <message>
            <source>keep</source>
            <translation>garder</translation>
        </message>
        <message>
            <source>keeps {row}</source>
            <translation>conserve « {row} »</translation>
        </message>
        <message>
            <source>key {number}</source>
            <translation>touche {number}</translation>
        </message>
        <message>
            <source>left out</source>
            <translation>exclue</translation>
        </message>
        <message>
            <source>let go</source>
            <translation>relâcher</translation>
        </message>
        <message>
            <source>line {number}</source>
            <comment>reason</comment>
            <translation>ligne {number}</translation>
        </message>
        <message>
            <source>line {number}, column {letter}</source>
            <comment>reason</comment>
            <translation>ligne {number}, colonne {letter}</translation>
        </message>
        <message>
            <source>lower row</source>
            <comment>reason</comment>
            <translation>case du bas</translation>
        </message>
        <message>
            <source>marked to roll again</source>
            <translation>marqué pour être relancé</translation>
        </message>
        <message>
            <source>match</source>
            <translation>match</translation>
        </message>
        <message>
            <source>nearly always</source>
            <translation>presque toujours</translation>
        </message>
        <message>
            <source>never</source>
            <translation>jamais</translation>
        </message>
        <message>
            <source>new</source>
            <translation>nouvelle</translation>
        </message>
        <message>
            <source>no card</source>
            <translation>pas une feuille</translation>
        </message>
        <message>
            <source>no dice give {points} there under these rules</source>
            <comment>reason</comment>
            <translation>aucun lancer n’y donne {points} avec ces règles</translation>
        </message>
        <message>
            <source>no dice score {points} in {row}</source>
            <comment>reason</comment>
            <translation>aucun lancer ne vaut {points} en {row}</translation>
        </message>
        <message>
            <source>no extra bonus</source>
            <translation>pas de bonus extra</translation>
        </message>
        <message>
            <source>no full card yet</source>
            <translation>aucune feuille pleine</translation>
        </message>
        <message>
            <source>no heading stands for the row {row}</source>
            <comment>reason</comment>
            <translation>aucun titre ne désigne la case {row}</translation>
        </message>
        <message>
            <source>no jokers</source>
            <translation>pas de joker</translation>
        </message>
        <message>
            <source>no jokers after a zero</source>
            <translation>pas de joker après un zéro</translation>
        </message>
        <message>
            <source>no score sheet was found: nothing names the rows of a card, or players with their totals</source>
            <comment>reason</comment>
            <translation>aucune feuille de score trouvée : rien ne nomme les cases d’une feuille, ni des joueurs avec leurs totaux</translation>
        </message>
        <message>
            <source>no upper bonus</source>
            <translation>pas de bonus du haut</translation>
        </message>
        <message>
            <source>no {suffix} file can be written; use .json for a game file, or .csv for a spreadsheet</source>
            <comment>reason</comment>
            <translation>impossible d’écrire un fichier {suffix} ; utilise .json pour un fichier de parties, ou .csv pour un tableau</translation>
        </message>
        <message>
            <source>not a game file: "{key}" is missing</source>
            <comment>reason</comment>
            <translation>ce n’est pas un fichier de parties : il manque "{key}"</translation>
        </message>
        <message>
            <source>not held</source>
            <translation>non gardé</translation>
        </message>
        <message>
            <source>not marked</source>
            <translation>non marqué</translation>
        </message>
        <message>
            <source>not under these rules</source>
            <translation>pas avec ces règles</translation>
        </message>
        <message>
            <source>nothing can be held before the turn's first roll</source>
            <comment>reason</comment>
            <translation>rien ne peut être gardé avant le premier lancer du tour</translation>
        </message>
        <message>
            <source>nothing can be held or scored before the turn's first roll</source>
            <comment>reason</comment>
            <translation>rien ne peut être gardé ni inscrit avant le premier lancer du tour</translation>
        </message>
        <message>
            <source>nothing is written out of turn while a roll lies on the table</source>
            <comment>reason</comment>
            <translation>rien ne s’inscrit hors tour tant qu’un lancer est sur la table</translation>
        </message>
        <message>
            <source>on points, {ahead} to {behind}</source>
            <translation>aux points, {ahead} à {behind}</translation>
        </message>
        <message>
            <source>on {share} of full cards</source>
            <translation>sur {share} des feuilles</translation>
        </message>
        <message>
            <source>only a person can join, and not in a challenge</source>
            <comment>reason</comment>
            <translation>seule une personne peut rejoindre la partie, et pas dans un défi</translation>
        </message>
        <message>
            <source>only a seat with real dice may write points without rolls</source>
            <comment>reason</comment>
            <translation>seule une place avec de vrais dés peut inscrire des points sans lancer</translation>
        </message>
        <message>
            <source>only points on paper can be written out of turn</source>
            <comment>reason</comment>
            <translation>seuls des points sur papier peuvent être inscrits hors tour</translation>
        </message>
        <message>
            <source>only the last turn of an unfinished game may lack a "row"</source>
            <comment>reason</comment>
            <translation>seul le dernier tour d’une partie inachevée peut être sans "row"</translation>
        </message>
        <message>
            <source>open</source>
            <translation>libre</translation>
        </message>
        <message>
            <source>open, would score {points}</source>
            <translation>libre, vaudrait {points}</translation>
        </message>
        <message>
            <source>over {share}</source>
            <translation>plus de {share}</translation>
        </message>
        <message>
            <source>perfect play: {value}</source>
            <translation>jeu parfait : {value}</translation>
        </message>
        <message>
            <source>picked, would score {points}</source>
            <translation>choisie, vaudrait {points}</translation>
        </message>
        <message>
            <source>real dice</source>
            <translation>vrais dés</translation>
        </message>
        <message>
            <source>row</source>
            <comment>reason</comment>
            <translation>case</translation>
        </message>
        <message>
            <source>rule set</source>
            <comment>reason</comment>
            <translation>jeu de règles</translation>
        </message>
        <message>
            <source>seat {number}</source>
            <comment>reason</comment>
            <translation>place {number}</translation>
        </message>
        <message>
            <source>seat {seat} has no name</source>
            <comment>reason</comment>
            <translation>la place {seat} n’a pas de nom</translation>
        </message>
        <message>
            <source>seat {seat} has no turn to play</source>
            <comment>reason</comment>
            <translation>la place {seat} n’a aucun tour à jouer</translation>
        </message>
        <message>
            <source>seat {seat}: only a person can use real dice, or leave</source>
            <comment>reason</comment>
            <translation>place {seat} : seule une personne peut utiliser de vrais dés, ou partir</translation>
        </message>
        <message>
            <source>setting</source>
            <comment>reason</comment>
            <translation>réglage</translation>
        </message>
        <message>
            <source>stored already</source>
            <translation>déjà enregistrée</translation>
        </message>
        <message>
            <source>tab {name}</source>
            <comment>reason</comment>
            <translation>onglet {name}</translation>
        </message>
        <message>
            <source>tab {name}, {place}</source>
            <comment>reason</comment>
            <translation>onglet {name}, {place}</translation>
        </message>
        <message>
            <source>that is the record itself; choose another name</source>
            <comment>reason</comment>
            <translation>c’est le registre lui-même ; choisis un autre nom</translation>
        </message>
        <message>
            <source>that would make turn {turn} illegal: {why}</source>
            <comment>reason</comment>
            <translation>le tour {turn} ne serait plus permis : {why}</translation>
        </message>
        <message>
            <source>the JSON ends too soon</source>
            <comment>reason</comment>
            <translation>le JSON se termine trop tôt</translation>
        </message>
        <message>
            <source>the card has no name</source>
            <comment>reason</comment>
            <translation>la feuille n’a pas de nom</translation>
        </message>
        <message>
            <source>the card is full, with no open row</source>
            <comment>reason</comment>
            <translation>la feuille est pleine, sans case libre</translation>
        </message>
        <message>
            <source>the cards of this game name different rules</source>
            <comment>reason</comment>
            <translation>les feuilles de cette partie indiquent des règles différentes</translation>
        </message>
        <message>
            <source>the challenge's code</source>
            <comment>reason</comment>
            <translation>le code du défi</translation>
        </message>
        <message>
            <source>the challenge's code gives {given} for roll {number}, not {dice}</source>
            <comment>reason</comment>
            <translation>le code du défi donne {given} au lancer {number}, et non {dice}</translation>
        </message>
        <message>
            <source>the challenge's code is not readable text</source>
            <comment>reason</comment>
            <translation>le code du défi n’est pas un texte lisible</translation>
        </message>
        <message>
            <source>the date {value} can be read in two ways; say at its heading whether the day comes first (d/m/y) or the month (m/d/y)</source>
            <comment>reason</comment>
            <translation>la date {value} peut se lire de deux façons ; indique dans son titre si le jour vient d’abord (d/m/y) ou le mois (m/d/y)</translation>
        </message>
        <message>
            <source>the day must be written like {day}, and be no later</source>
            <comment>reason</comment>
            <translation>le jour doit s’écrire comme {day}, et ne pas être plus tard</translation>
        </message>
        <message>
            <source>the dice are at positions 0 to 4</source>
            <comment>reason</comment>
            <translation>les dés sont aux positions 0 à 4</translation>
        </message>
        <message>
            <source>the file is read-only</source>
            <comment>reason</comment>
            <translation>le fichier est en lecture seule</translation>
        </message>
        <message>
            <source>the game is over</source>
            <comment>reason</comment>
            <translation>la partie est terminée</translation>
        </message>
        <message>
            <source>the headings {one} and {other} stand for the same thing</source>
            <comment>reason</comment>
            <translation>les titres {one} et {other} désignent la même chose</translation>
        </message>
        <message>
            <source>the joker rule bars {row}: these dice must go in {rows}</source>
            <comment>reason</comment>
            <translation>la règle du joker interdit {row} : ces dés doivent aller en {rows}</translation>
        </message>
        <message>
            <source>the line is cut short before its closing bracket</source>
            <comment>reason</comment>
            <translation>la ligne est coupée avant son crochet fermant</translation>
        </message>
        <message>
            <source>the line's rules</source>
            <comment>reason</comment>
            <translation>les règles de la ligne</translation>
        </message>
        <message>
            <source>the name {name!r} is not readable text</source>
            <comment>reason</comment>
            <translation>le nom {name!r} n’est pas un texte lisible</translation>
        </message>
        <message>
            <source>the part in square brackets</source>
            <comment>reason</comment>
            <translation>le passage entre crochets</translation>
        </message>
        <message>
            <source>the part in square brackets, which begins with [5K/, is missing</source>
            <comment>reason</comment>
            <translation>il manque le passage entre crochets, qui commence par [5K/</translation>
        </message>
        <message>
            <source>the roll {dice} lacks the held dice {held}</source>
            <comment>reason</comment>
            <translation>le lancer {dice} ne contient pas les dés gardés {held}</translation>
        </message>
        <message>
            <source>the row {row} is already written</source>
            <comment>reason</comment>
            <translation>la case {row} est déjà remplie</translation>
        </message>
        <message>
            <source>the rows are written in order, and {row} is next</source>
            <comment>reason</comment>
            <translation>les cases se remplissent dans l’ordre, et la suivante est {row}</translation>
        </message>
        <message>
            <source>the rows give {points}, not {value}</source>
            <comment>reason</comment>
            <translation>les cases donnent {points}, et non {value}</translation>
        </message>
        <message>
            <source>the square brackets must hold a code, the rules and a score</source>
            <comment>reason</comment>
            <translation>les crochets doivent contenir un code, les règles et un score</translation>
        </message>
        <message>
            <source>there is no format {number}</source>
            <comment>reason</comment>
            <translation>il n’existe pas de format {number}</translation>
        </message>
        <message>
            <source>there must be one hold between each two rolls, but "rolls" has {rolls} and "holds" has {holds}</source>
            <comment>reason</comment>
            <translation>il faut un choix de dés gardés entre deux lancers, mais "rolls" en a {rolls} et "holds" en a {holds}</translation>
        </message>
        <message>
            <source>these rules have no extra bonus</source>
            <comment>reason</comment>
            <translation>ces règles n’ont pas de bonus extra</translation>
        </message>
        <message>
            <source>these rules have no row {row}</source>
            <comment>reason</comment>
            <translation>ces règles n’ont pas de case {row}</translation>
        </message>
        <message>
            <source>these rules have the rows written in order, with no gap</source>
            <comment>reason</comment>
            <translation>avec ces règles, les cases se remplissent dans l’ordre, sans trou</translation>
        </message>
        <message>
            <source>they are damaged, or come from a later version</source>
            <comment>reason</comment>
            <translation>elles sont endommagées, ou viennent d’une version plus récente</translation>
        </message>
        <message>
            <source>three</source>
            <comment>reason</comment>
            <translation>trois</translation>
        </message>
        <message>
            <source>today</source>
            <translation>aujourd’hui</translation>
        </message>
        <message>
            <source>totals only</source>
            <translation>totaux seuls</translation>
        </message>
        <message>
            <source>twice in the file</source>
            <translation>en double</translation>
        </message>
        <message>
            <source>two</source>
            <comment>reason</comment>
            <translation>deux</translation>
        </message>
        <message>
            <source>two seats are named {name!r}</source>
            <comment>reason</comment>
            <translation>deux places portent le nom {name!r}</translation>
        </message>
        <message>
            <source>under these rules a total is 0 to {most}, not {total}</source>
            <comment>reason</comment>
            <translation>avec ces règles, un total est entre 0 et {most}, et non {total}</translation>
        </message>
        <message>
            <source>under {share}</source>
            <translation>moins de {share}</translation>
        </message>
        <message>
            <source>unfinished</source>
            <translation>incomplète</translation>
        </message>
        <message>
            <source>unknown {what} {value}; use one of {known}</source>
            <comment>reason</comment>
            <translation>{what} {value} n’existe pas ; choisis parmi {known}</translation>
        </message>
        <message>
            <source>unpacked, it is larger than the limit of 128 MiB</source>
            <comment>reason</comment>
            <translation>décompressé, le fichier dépasse la limite de 128 Mio</translation>
        </message>
        <message>
            <source>up to {score}</source>
            <translation>jusqu’à {score}</translation>
        </message>
        <message>
            <source>waits for its game</source>
            <translation>attend sa partie</translation>
        </message>
        <message>
            <source>way to decide a match</source>
            <comment>reason</comment>
            <translation>façon de décider un match</translation>
        </message>
        <message>
            <source>wins {chance}</source>
            <translation>gagne à {chance}</translation>
        </message>
        <message>
            <source>with all five dice held there is nothing to roll</source>
            <comment>reason</comment>
            <translation>avec les cinq dés gardés, il n’y a rien à lancer</translation>
        </message>
        <message>
            <source>with {row}</source>
            <translation>avec « {row} »</translation>
        </message>
        <message numerus="yes">
            <source>without %Ln bare total(s)</source>
            <translation>
                <numerusform>hors %Ln partie sans détail</numerusform>
                <numerusform>hors %Ln parties sans détail</numerusform>
            </translation>
        </message>
        <message>
            <source>without {row}</source>
            <translation>sans « {row} »</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>oui</translation>
        </message>
        <message>
            <source>{cause} You can play on: your moves are kept in another folder meanwhile.</source>
            <translation>{cause} Tu peux continuer : en attendant, tes coups sont conservés dans un autre dossier.</translation>
        </message>
        <message>
            <source>{count} faces in a run</source>
            <translation>{count} dés qui se suivent</translation>
        </message>
        <message>
            <source>{count} or more {row} {odds}</source>
            <translation>au moins {count} dés en « {row} », {odds}</translation>
        </message>
        <message>
            <source>{count} times in 10</source>
            <translation>{count} fois sur 10</translation>
        </message>
        <message>
            <source>{dice} scores {points}</source>
            <translation>{dice} vaut {points}</translation>
        </message>
        <message>
            <source>{dice}, and any die</source>
            <translation>{dice}, et un dé quelconque</translation>
        </message>
        <message>
            <source>{dice}, plus {points}</source>
            <translation>{dice}, plus {points}</translation>
        </message>
        <message>
            <source>{difference} compared with {rules}</source>
            <translation>{difference} par rapport à « {rules} »</translation>
        </message>
        <message>
            <source>{fault} It cannot be mended yet. {obstacle}</source>
            <translation>{fault} La réparation n’est pas encore possible. {obstacle}</translation>
        </message>
        <message>
            <source>{file} exists already. Replace it?</source>
            <translation>{file} existe déjà. Le remplacer ?</translation>
        </message>
        <message>
            <source>{first} and {second} played equally well, but {first} was luckier.</source>
            <translation>{first} et {second} ont aussi bien joué, mais {first} a eu plus de chance.</translation>
        </message>
        <message>
            <source>{first} and {second} were even in both play and luck.</source>
            <translation>{first} et {second} ont fait jeu égal, en adresse comme en chance.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was luckier too.</source>
            <translation>Face à {second}, {first} a mieux joué, et a aussi eu plus de chance.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was no luckier.</source>
            <translation>Face à {second}, {first} a mieux joué, sans avoir plus de chance.</translation>
        </message>
        <message>
            <source>{first} played better, but {second} was luckier.</source>
            <translation>{first} a mieux joué, mais {second} a eu plus de chance.</translation>
        </message>
        <message>
            <source>{game}, turn {number}</source>
            <comment>reason</comment>
            <translation>{game}, tour {number}</translation>
        </message>
        <message>
            <source>{grade}, between {weaker} and {stronger}</source>
            <translation>{grade}, entre {weaker} et {stronger}</translation>
        </message>
        <message>
            <source>{grade}, level with {opponent}</source>
            <translation>{grade}, à égalité avec {opponent}</translation>
        </message>
        <message>
            <source>{grade}, still behind {opponent}</source>
            <translation>{grade}, encore derrière {opponent}</translation>
        </message>
        <message>
            <source>{habit}. {remedy}</source>
            <translation>{habit}. {remedy}</translation>
        </message>
        <message>
            <source>{held} cannot be held: the dice show {dice}</source>
            <comment>reason</comment>
            <translation>impossible de garder {held} : les dés montrent {dice}</translation>
        </message>
        <message>
            <source>{key} is given twice, with different values</source>
            <comment>reason</comment>
            <translation>{key} figure deux fois, avec des valeurs différentes</translation>
        </message>
        <message>
            <source>{losses} lost, {draws} drawn</source>
            <translation>défaites : {losses}, nuls : {draws}</translation>
        </message>
        <message>
            <source>{move} cuts your chance of the upper bonus from {chance} to {other_chance}.</source>
            <translation>{move} fait tomber tes chances de bonus du haut de {chance} à {other_chance}.</translation>
        </message>
        <message>
            <source>{move} earns the upper bonus.</source>
            <translation>{move} donne le bonus du haut.</translation>
        </message>
        <message>
            <source>{move} ends your chance of the upper bonus.</source>
            <translation>{move} te prive du bonus du haut.</translation>
        </message>
        <message>
            <source>{move} gives up a sure {points} in {row}.</source>
            <translation>{move} sacrifie {points} points sûrs en « {row} ».</translation>
        </message>
        <message>
            <source>{move} has the same odds as the lower dice, and adds up to more.</source>
            <translation>{move} offre les mêmes chances que les dés plus faibles, pour une somme plus forte.</translation>
        </message>
        <message>
            <source>{move} helps the upper bonus: a chance of {chance}, where the other move has {other_chance}.</source>
            <translation>{move} favorise le bonus du haut : {chance}, contre {other_chance} pour l’autre coup.</translation>
        </message>
        <message>
            <source>{move} is a free try at {row}: you keep {other_row} whatever comes.</source>
            <translation>{move} tente « {row} » sans risque : tu conserves « {other_row} » quoi qu’il arrive.</translation>
        </message>
        <message>
            <source>{move} is as good, or very nearly.</source>
            <translation>{move} est aussi bon, ou presque.</translation>
        </message>
        <message>
            <source>{move} is not the best for points, but it wins most often: {chance}.</source>
            <translation>{move} ne rapporte pas le plus de points, mais gagne le plus souvent : {chance}.</translation>
        </message>
        <message>
            <source>{move} is too little for the upper bonus: its chance drops from {chance} to {other_chance}.</source>
            <translation>{move} est trop peu pour le bonus du haut : ses chances passent de {chance} à {other_chance}.</translation>
        </message>
        <message>
            <source>{move} makes {row} {odds}. The other move makes it {other_odds}.</source>
            <translation>{move} réussit « {row} » {odds}. L’autre coup : {other_odds}.</translation>
        </message>
        <message>
            <source>{move} throws away {dice}.</source>
            <translation>{move} sacrifie {dice}.</translation>
        </message>
        <message>
            <source>{move} wins {chance}.</source>
            <translation>{move} gagne à {chance}.</translation>
        </message>
        <message>
            <source>{name!r} cannot have joined after {turns} turns</source>
            <comment>reason</comment>
            <translation>{name!r} n’a pas pu rejoindre la partie après {turns} tours</translation>
        </message>
        <message>
            <source>{name!r} left after {after} rows, but wrote {rows}</source>
            <comment>reason</comment>
            <translation>{name!r} a quitté la partie après {after} cases, mais en a rempli {rows}</translation>
        </message>
        <message>
            <source>{names} drew with {points}.</source>
            <translation>Égalité entre {names} avec {points}.</translation>
        </message>
        <message>
            <source>{names} finished with {points}.</source>
            <translation>Score final pour {names} : {points}.</translation>
        </message>
        <message>
            <source>{names} won with {points}.</source>
            <translation>Victoire pour {names} avec {points}.</translation>
        </message>
        <message>
            <source>{name} (left)</source>
            <translation>{name} (a quitté)</translation>
        </message>
        <message>
            <source>{name} against {rival} so far: {outcomes}.</source>
            <translation>{name} contre {rival} jusqu’ici : {outcomes}.</translation>
        </message>
        <message>
            <source>{name} already has a card in game {label}</source>
            <comment>reason</comment>
            <translation>{name} a déjà une feuille dans la partie {label}</translation>
        </message>
        <message>
            <source>{name} averaged {average} a row. {comment}</source>
            <translation>{name} a fait {average} par case en moyenne. {comment}</translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes the match with %Ln point(s).</source>
            <translation>
                <numerusform>{name} termine le match avec %Ln point.</numerusform>
                <numerusform>{name} termine le match avec %Ln points.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes with %Ln point(s).</source>
            <translation>
                <numerusform>{name} termine avec %Ln point.</numerusform>
                <numerusform>{name} termine avec %Ln points.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} goes for {row}.</source>
            <translation>{name} vise « {row} ».</translation>
        </message>
        <message>
            <source>{name} had help, so this game sets no score to beat.</source>
            <translation>{name} a eu de l’aide : cette partie ne fixe aucun score à battre.</translation>
        </message>
        <message>
            <source>{name} has games under these rules, but the filters hide them all.</source>
            <translation>{name} a des parties avec ces règles, mais les filtres les masquent toutes.</translation>
        </message>
        <message>
            <source>{name} has joined, and catches up first.</source>
            <translation>{name} rejoint la partie et rattrape d’abord son retard.</translation>
        </message>
        <message>
            <source>{name} has left. {computer} ({level}) plays the card.</source>
            <translation>{name} a quitté la partie. {computer} ({level}) joue sa feuille.</translation>
        </message>
        <message>
            <source>{name} has scored</source>
            <translation>{name} a inscrit</translation>
        </message>
        <message>
            <source>{name} has shared a game with everyone else, and so is none of them.</source>
            <translation>{name} a joué avec chacune des autres personnes, et n’est donc aucune d’elles.</translation>
        </message>
        <message>
            <source>{name} is correcting a roll.</source>
            <translation>{name} corrige un lancer.</translation>
        </message>
        <message>
            <source>{name} is playing.</source>
            <translation>{name} joue.</translation>
        </message>
        <message>
            <source>{name} is the same person as:</source>
            <translation>{name} est la même personne que :</translation>
        </message>
        <message>
            <source>{name} is working out the odds: {percent}</source>
            <translation>{name} calcule les chances : {percent}</translation>
        </message>
        <message>
            <source>{name} keeps no dice.</source>
            <translation>{name} ne garde aucun dé.</translation>
        </message>
        <message>
            <source>{name} keeps {dice}.</source>
            <translation>{name} garde {dice}.</translation>
        </message>
        <message>
            <source>{name} leads by {points}</source>
            <translation>{name} mène de {points}</translation>
        </message>
        <message numerus="yes">
            <source>{name} left after %Ln row(s). That card’s figures include the computer’s turns.</source>
            <translation>
                <numerusform>{name} a quitté la partie après %Ln case. Les chiffres de sa feuille incluent les tours de l’ordinateur.</numerusform>
                <numerusform>{name} a quitté la partie après %Ln cases. Les chiffres de sa feuille incluent les tours de l’ordinateur.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} now has a score to beat under these rules: {total}.</source>
            <translation>{name} a maintenant un score à battre avec ces règles : {total}.</translation>
        </message>
        <message>
            <source>{name} put their card down.</source>
            <translation>{name} a posé sa feuille.</translation>
        </message>
        <message>
            <source>{name} rolled {dice}.</source>
            <translation>{name} obtient {dice}.</translation>
        </message>
        <message>
            <source>{name} rolls in a moment. Until then, the row can be taken back.</source>
            <translation>{name} va lancer. D’ici là, le coup peut être repris.</translation>
        </message>
        <message>
            <source>{name} took back {score}.</source>
            <translation>{name} reprend {score}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}, for a total of {total}.</source>
            <translation>{name} inscrit {points} en « {row} », pour un total de {total}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}.</source>
            <translation>{name} inscrit {points} en « {row} ».</translation>
        </message>
        <message>
            <source>{name} was the favourite from round {round} on.</source>
            <translation>À partir de la manche {round}, {name} avait les meilleures chances.</translation>
        </message>
        <message>
            <source>{name} wins the match on points!</source>
            <translation>{name} gagne le match aux points !</translation>
        </message>
        <message>
            <source>{name} wins the match!</source>
            <translation>{name} gagne le match !</translation>
        </message>
        <message numerus="yes">
            <source>{name} wins with %Ln point(s)!</source>
            <translation>
                <numerusform>{name} gagne avec %Ln point !</numerusform>
                <numerusform>{name} gagne avec %Ln points !</numerusform>
            </translation>
        </message>
        <message>
            <source>{name}, best of {games}.</source>
            <translation>{name}, meilleure sur {games}.</translation>
        </message>
        <message>
            <source>{name}, first game.</source>
            <translation>{name}, première partie.</translation>
        </message>
        <message>
            <source>{name}, no. {place} of {games}.</source>
            <translation>{name}, nº {place} sur {games}.</translation>
        </message>
        <message>
            <source>{name}, roll {roll} of {rolls}</source>
            <translation>{name}, lancer {roll} sur {rolls}</translation>
        </message>
        <message>
            <source>{name}: {wins}, {points}</source>
            <translation>{name} : {wins}, {points}</translation>
        </message>
        <message>
            <source>{name}: “{remark}”</source>
            <translation>{name} : « {remark} »</translation>
        </message>
        <message>
            <source>{name}’s difficulty</source>
            <translation>Difficulté pour {name}</translation>
        </message>
        <message>
            <source>{name}’s turn</source>
            <translation>À {name} de jouer</translation>
        </message>
        <message>
            <source>{needs}. {pays}.
Example: {example}.</source>
            <translation>{needs}. {pays}.
Exemple : {example}.</translation>
        </message>
        <message>
            <source>{number}%</source>
            <translation>{number} %</translation>
        </message>
        <message>
            <source>{old} and {new} have played in the same game, so they cannot be merged.</source>
            <translation>{old} et {new} ont joué dans la même partie : la fusion est impossible.</translation>
        </message>
        <message>
            <source>{one} or {other}</source>
            <comment>reason</comment>
            <translation>{one} ou {other}</translation>
        </message>
        <message>
            <source>{others} and {last}</source>
            <translation>{others} et {last}</translation>
        </message>
        <message>
            <source>{place}, under {heading}</source>
            <comment>reason</comment>
            <translation>{place}, sous {heading}</translation>
        </message>
        <message>
            <source>{place}: {reason}</source>
            <comment>reason</comment>
            <translation>{place} : {reason}</translation>
        </message>
        <message>
            <source>{points} in {row}</source>
            <translation>{points} en « {row} »</translation>
        </message>
        <message>
            <source>{points} in {row} with the extra bonus</source>
            <translation>{points} en « {row} » avec le bonus extra</translation>
        </message>
        <message>
            <source>{points} points</source>
            <translation>{points} points</translation>
        </message>
        <message>
            <source>{points} points on average</source>
            <translation>{points} points en moyenne</translation>
        </message>
        <message>
            <source>{points} short of your friend’s {score}</source>
            <translation>À {points} des {score} de ton ami</translation>
        </message>
        <message>
            <source>{reason} ({place})</source>
            <comment>reason</comment>
            <translation>{reason} ({place})</translation>
        </message>
        <message>
            <source>{reason}; not in use: {headings}</source>
            <comment>reason</comment>
            <translation>{reason} ; sans emploi : {headings}</translation>
        </message>
        <message>
            <source>{right} of {count} right</source>
            <translation>Réussis : {right} sur {count}</translation>
        </message>
        <message>
            <source>{row} can wait: any later turn that goes for it makes it {odds}.</source>
            <translation>« {row} » peut attendre : un autre tour qui vise cette case y arrive {odds}.</translation>
        </message>
        <message>
            <source>{row} changed</source>
            <translation>case « {row} » modifiée</translation>
        </message>
        <message>
            <source>{row} claims the extra bonus, which needs points in Five of a Kind first. Correct {row} before this.</source>
            <translation>« {row} » compte le bonus extra, qui exige d’abord des points en « Cinq identiques ». Corrige d’abord « {row} ».</translation>
        </message>
        <message>
            <source>{row} for {name}</source>
            <translation>« {row} » pour {name}</translation>
        </message>
        <message>
            <source>{row} is filled, so collect for {other_row}, which is open.</source>
            <translation>La case « {row} » est remplie : vise plutôt « {other_row} », qui est libre.</translation>
        </message>
        <message>
            <source>{row} pays only {points} now. A turn that goes for it averages {other_points}.</source>
            <translation>« {row} » ne vaut que {points} maintenant. Un tour qui vise cette case vaut {other_points} en moyenne.</translation>
        </message>
        <message>
            <source>{row} pays {points}</source>
            <translation>« {row} » vaut {points}</translation>
        </message>
        <message numerus="yes">
            <source>{row} would get %Ln point(s).</source>
            <translation>
                <numerusform>« {row} » vaudrait %Ln point.</numerusform>
                <numerusform>« {row} » vaudrait %Ln points.</numerusform>
            </translation>
        </message>
        <message>
            <source>{row} {odds}</source>
            <translation>{row} {odds}</translation>
        </message>
        <message>
            <source>{scores} · round {round}</source>
            <translation>{scores} · manche {round}</translation>
        </message>
        <message>
            <source>{score} or more</source>
            <translation>{score} ou plus</translation>
        </message>
        <message>
            <source>{text!r} is not a list of faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>{text!r} n’est pas une liste de faces de 1 à 6</translation>
        </message>
        <message>
            <source>{value} is not a date such as 2026-03-01</source>
            <comment>reason</comment>
            <translation>{value} n’est pas une date comme 2026-03-01</translation>
        </message>
        <message>
            <source>{value} is not a number of points</source>
            <comment>reason</comment>
            <translation>{value} n’est pas un nombre de points</translation>
        </message>
        <message>
            <source>{value} per full card</source>
            <translation>{value} par feuille remplie</translation>
        </message>
        <message>
            <source>{what} is longer than the limit of 10,000 characters</source>
            <comment>reason</comment>
            <translation>{what} dépasse la limite de 10 000 caractères</translation>
        </message>
        <message>
            <source>{what} must be a JSON object, not {value}</source>
            <comment>reason</comment>
            <translation>{what} doit être un objet JSON, et non {value}</translation>
        </message>
    </context>
</TS>
