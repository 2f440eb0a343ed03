<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
    <extra-origin>Machine translation. No native speaker has checked it.</extra-origin>
    <context>
        <name>fiveofakind</name>
        <message>
            <source>"in_order" allows no "joker"</source>
            <comment>reason</comment>
            <translation>"in_order" erlaubt keinen "joker"</translation>
        </message>
        <message>
            <source>"pays" must be a number, all or matched, not {value}</source>
            <comment>reason</comment>
            <translation>"pays" muss eine Zahl, all oder matched sein, nicht {value}</translation>
        </message>
        <message>
            <source>"{key}" is empty</source>
            <comment>reason</comment>
            <translation>"{key}" ist leer</translation>
        </message>
        <message>
            <source>"{key}" is missing</source>
            <comment>reason</comment>
            <translation>"{key}" fehlt</translation>
        </message>
        <message>
            <source>"{key}" is {value}, not an ISO 8601 time such as 2026-03-01T19:04:00Z</source>
            <comment>reason</comment>
            <translation>"{key}" ist {value}, keine Zeit nach ISO 8601 wie 2026-03-01T19:04:00Z</translation>
        </message>
        <message>
            <source>"{key}" must be a list, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" muss eine Liste sein, nicht {value}</translation>
        </message>
        <message>
            <source>"{key}" must be text, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" muss Text sein, nicht {value}</translation>
        </message>
        <message>
            <source>"{key}" must be true or false, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" muss true oder false sein, nicht {value}</translation>
        </message>
        <message>
            <source>"{setting}" must be {least} to {most}, not {value}</source>
            <comment>reason</comment>
            <translation>"{setting}" muss {least} bis {most} sein, nicht {value}</translation>
        </message>
        <message>
            <source>"{what}" has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>"{what}" hat mehr als die erlaubten 400 Ziffern</translation>
        </message>
        <message>
            <source>"{what}" must be a whole number, not {value}</source>
            <comment>reason</comment>
            <translation>"{what}" muss eine ganze Zahl sein, nicht {value}</translation>
        </message>
        <message numerus="yes">
            <source>%Ln changed</source>
            <translation>
                <numerusform>%Ln geändert</numerusform>
                <numerusform>%Ln geändert</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) played</source>
            <translation>
                <numerusform>%Ln Tag gespielt</numerusform>
                <numerusform>%Ln Tage gespielt</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) running</source>
            <translation>
                <numerusform>%Ln Tag in Folge</numerusform>
                <numerusform>%Ln Tage in Folge</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln defeat(s)</source>
            <translation>
                <numerusform>%Ln Niederlage</numerusform>
                <numerusform>%Ln Niederlagen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln draw(s)</source>
            <translation>
                <numerusform>%Ln Unentschieden</numerusform>
                <numerusform>%Ln Unentschieden</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln fault(s)</source>
            <translation>
                <numerusform>%Ln Fehler</numerusform>
                <numerusform>%Ln Fehler</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln full card(s)</source>
            <translation>
                <numerusform>%Ln voller Zettel</numerusform>
                <numerusform>%Ln volle Zettel</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s)</source>
            <translation>
                <numerusform>%Ln Partie</numerusform>
                <numerusform>%Ln Partien</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s) had two different copies. The one that gave way is in Removed Games:</source>
            <translation>
                <numerusform>Von %Ln Partie gab es zwei verschiedene Fassungen. Die unterlegene liegt unter „Entfernte Partien“:</numerusform>
                <numerusform>Von %Ln Partien gab es zwei verschiedene Fassungen. Die unterlegenen liegen unter „Entfernte Partien“:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln missed problem(s) will come back, from tomorrow on.</source>
            <translation>
                <numerusform>%Ln verfehlte Aufgabe kommt ab morgen wieder.</numerusform>
                <numerusform>%Ln verfehlte Aufgaben kommen ab morgen wieder.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more change(s)</source>
            <translation>
                <numerusform>%Ln weitere Änderung</numerusform>
                <numerusform>%Ln weitere Änderungen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more game(s) could be rescued.</source>
            <translation>
                <numerusform>%Ln weitere Partie konnte gerettet werden.</numerusform>
                <numerusform>%Ln weitere Partien konnten gerettet werden.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln new game(s)</source>
            <translation>
                <numerusform>%Ln neue Partie</numerusform>
                <numerusform>%Ln neue Partien</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln opponent(s)</source>
            <translation>
                <numerusform>%Ln Gegner</numerusform>
                <numerusform>%Ln Gegner</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln player(s)</source>
            <translation>
                <numerusform>%Ln Spieler</numerusform>
                <numerusform>%Ln Spieler</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln point(s)</source>
            <translation>
                <numerusform>%Ln Punkt</numerusform>
                <numerusform>%Ln Punkte</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s)</source>
            <translation>
                <numerusform>%Ln Wurf</numerusform>
                <numerusform>%Ln Würfe</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) a turn</source>
            <translation>
                <numerusform>%Ln Wurf pro Zug</numerusform>
                <numerusform>%Ln Würfe pro Zug</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) left</source>
            <translation>
                <numerusform>Noch %Ln Wurf</numerusform>
                <numerusform>Noch %Ln Würfe</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored already</source>
            <translation>
                <numerusform>%Ln schon gespeichert</numerusform>
                <numerusform>%Ln schon gespeichert</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored game(s) cannot be replayed and will be left out of statistics and exports. The moves are kept in {path}</source>
            <translation>
                <numerusform>%Ln gespeicherte Partie lässt sich nicht nachspielen und fehlt daher in Statistik und Export. Die Züge stehen in {path}</numerusform>
                <numerusform>%Ln gespeicherte Partien lassen sich nicht nachspielen und fehlen daher in Statistik und Export. Die Züge stehen in {path}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln to go</source>
            <translation>
                <numerusform>noch %Ln</numerusform>
                <numerusform>noch %Ln</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln will be skipped</source>
            <translation>
                <numerusform>%Ln wird übersprungen</numerusform>
                <numerusform>%Ln werden übersprungen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln win(s)</source>
            <translation>
                <numerusform>%Ln Sieg</numerusform>
                <numerusform>%Ln Siege</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln won</source>
            <translation>
                <numerusform>%Ln gewonnen</numerusform>
                <numerusform>%Ln gewonnen</numerusform>
            </translation>
        </message>
        <message>
            <source>&amp;Abandon It</source>
            <translation>&amp;Aufgeben</translation>
        </message>
        <message>
            <source>&amp;About Five of a Kind</source>
            <translation>Ü&amp;ber Five of a Kind</translation>
        </message>
        <message>
            <source>&amp;Actual Size</source>
            <translation>&amp;Originalgröße</translation>
        </message>
        <message>
            <source>&amp;Analysis Board</source>
            <translation>Analyse&amp;brett</translation>
        </message>
        <message>
            <source>&amp;Animation:</source>
            <translation>&amp;Animation:</translation>
        </message>
        <message>
            <source>&amp;Back to the Set-Up</source>
            <translation>&amp;Zurück zum Aufbau</translation>
        </message>
        <message>
            <source>&amp;Bring Back</source>
            <translation>&amp;Zurückholen</translation>
        </message>
        <message>
            <source>&amp;Carry On</source>
            <translation>&amp;Weiterspielen</translation>
        </message>
        <message>
            <source>&amp;Coach</source>
            <translation>&amp;Coach</translation>
        </message>
        <message>
            <source>&amp;Continue It</source>
            <translation>&amp;Fortsetzen</translation>
        </message>
        <message>
            <source>&amp;Delete</source>
            <translation>&amp;Löschen</translation>
        </message>
        <message>
            <source>&amp;Discard</source>
            <translation>&amp;Verwerfen</translation>
        </message>
        <message>
            <source>&amp;Empty the Card</source>
            <translation>Zettel &amp;leeren</translation>
        </message>
        <message>
            <source>&amp;Enter a Result…</source>
            <translation>&amp;Ergebnis eintragen…</translation>
        </message>
        <message>
            <source>&amp;Export Games…</source>
            <translation>Partien e&amp;xportieren…</translation>
        </message>
        <message>
            <source>&amp;Export…</source>
            <translation>&amp;Exportieren…</translation>
        </message>
        <message>
            <source>&amp;Full Screen</source>
            <translation>&amp;Vollbild</translation>
        </message>
        <message>
            <source>&amp;Game</source>
            <translation>&amp;Spiel</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>&amp;Hilfe</translation>
        </message>
        <message>
            <source>&amp;Hide</source>
            <translation>&amp;Ausblenden</translation>
        </message>
        <message>
            <source>&amp;Hint</source>
            <translation>&amp;Tipp</translation>
        </message>
        <message>
            <source>&amp;Import</source>
            <translation>&amp;Importieren</translation>
        </message>
        <message>
            <source>&amp;Import, Export and Backups…</source>
            <translation>&amp;Import, Export und Sicherungen…</translation>
        </message>
        <message>
            <source>&amp;Import…</source>
            <translation>&amp;Importieren…</translation>
        </message>
        <message>
            <source>&amp;Join</source>
            <translation>&amp;Mitspielen</translation>
        </message>
        <message>
            <source>&amp;Join the Game…</source>
            <translation>&amp;Dazukommen…</translation>
        </message>
        <message>
            <source>&amp;Language:</source>
            <translation>Sp&amp;rache:</translation>
        </message>
        <message>
            <source>&amp;Leave</source>
            <translation>&amp;Verlassen</translation>
        </message>
        <message>
            <source>&amp;Leave Deleted</source>
            <translation>&amp;Gelöscht lassen</translation>
        </message>
        <message>
            <source>&amp;Leave the Game…</source>
            <translation>Partie &amp;verlassen…</translation>
        </message>
        <message>
            <source>&amp;Licence of:</source>
            <translation>&amp;Lizenz von:</translation>
        </message>
        <message>
            <source>&amp;Mend the Result…</source>
            <translation>Ergebnis &amp;berichtigen…</translation>
        </message>
        <message>
            <source>&amp;Merge</source>
            <translation>&amp;Zusammenlegen</translation>
        </message>
        <message>
            <source>&amp;Merge…</source>
            <translation>&amp;Zusammenlegen…</translation>
        </message>
        <message>
            <source>&amp;Mute</source>
            <translation>&amp;Ton aus</translation>
        </message>
        <message>
            <source>&amp;New Game…</source>
            <translation>&amp;Neue Partie…</translation>
        </message>
        <message>
            <source>&amp;New Person…</source>
            <translation>&amp;Neue Person…</translation>
        </message>
        <message>
            <source>&amp;Next Mistake</source>
            <translation>&amp;Nächster Fehler</translation>
        </message>
        <message>
            <source>&amp;No</source>
            <translation>&amp;Nein</translation>
        </message>
        <message>
            <source>&amp;No, Quit</source>
            <translation>&amp;Nein, beenden</translation>
        </message>
        <message>
            <source>&amp;People…</source>
            <translation>Pe&amp;rsonen…</translation>
        </message>
        <message>
            <source>&amp;Play On from Here</source>
            <translation>Von hier &amp;weiterspielen</translation>
        </message>
        <message>
            <source>&amp;Players</source>
            <translation>&amp;Mitspieler</translation>
        </message>
        <message>
            <source>&amp;Points to let pass:</source>
            <translation>Toleranz in &amp;Punkten:</translation>
        </message>
        <message>
            <source>&amp;Practice</source>
            <translation>Trai&amp;ning</translation>
        </message>
        <message>
            <source>&amp;Preferences…</source>
            <translation>Einste&amp;llungen…</translation>
        </message>
        <message>
            <source>&amp;Previous Mistake</source>
            <translation>&amp;Voriger Fehler</translation>
        </message>
        <message>
            <source>&amp;Put It Aside</source>
            <translation>&amp;Beiseitelegen</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>&amp;Beenden</translation>
        </message>
        <message>
            <source>&amp;Quit Anyway</source>
            <translation>Trotzdem &amp;beenden</translation>
        </message>
        <message>
            <source>&amp;Remove</source>
            <translation>&amp;Entfernen</translation>
        </message>
        <message>
            <source>&amp;Replace</source>
            <translation>&amp;Ersetzen</translation>
        </message>
        <message>
            <source>&amp;Restore</source>
            <translation>&amp;Wiederherstellen</translation>
        </message>
        <message>
            <source>&amp;Review This Game</source>
            <translation>Diese Partie &amp;analysieren</translation>
        </message>
        <message>
            <source>&amp;Roll</source>
            <translation>&amp;Würfeln</translation>
        </message>
        <message>
            <source>&amp;Rules and Keys</source>
            <translation>&amp;Regeln und Tasten</translation>
        </message>
        <message>
            <source>&amp;Rules:</source>
            <translation>&amp;Regeln:</translation>
        </message>
        <message>
            <source>&amp;Save</source>
            <translation>&amp;Speichern</translation>
        </message>
        <message>
            <source>&amp;Show</source>
            <translation>Ein&amp;blenden</translation>
        </message>
        <message>
            <source>&amp;Statistics</source>
            <translation>&amp;Statistik</translation>
        </message>
        <message>
            <source>&amp;Table:</source>
            <translation>&amp;Tisch:</translation>
        </message>
        <message>
            <source>&amp;Tutor</source>
            <translation>T&amp;utor</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>&amp;Ansicht</translation>
        </message>
        <message>
            <source>&amp;Who Played, and When…</source>
            <translation>&amp;Wer wann gespielt hat…</translation>
        </message>
        <message>
            <source>&amp;Yes</source>
            <translation>&amp;Ja</translation>
        </message>
        <message>
            <source>&amp;Yes, Abandon It</source>
            <translation>&amp;Ja, aufgeben</translation>
        </message>
        <message>
            <source>&amp;Yes, Roll</source>
            <translation>&amp;Ja, würfeln</translation>
        </message>
        <message>
            <source>&amp;Yes, Write 0</source>
            <translation>&amp;Ja, 0 eintragen</translation>
        </message>
        <message>
            <source>1 time in {count}</source>
            <translation>in 1 von {count} Fällen</translation>
        </message>
        <message>
            <source>1 to 5</source>
            <translation>1 bis 5</translation>
        </message>
        <message>
            <source>1 to 6</source>
            <translation>1 bis 6</translation>
        </message>
        <message>
            <source>1990</source>
            <translation>1990</translation>
        </message>
        <message>
            <source>A blank pad</source>
            <translation>Ein leerer Block</translation>
        </message>
        <message>
            <source>A calculator. Watches your card and plays to win.</source>
            <translation>Ein Rechner. Schaut dir auf den Zettel und will siegen.</translation>
        </message>
        <message>
            <source>A change of language waits for the next start.
Translations are made by machine.</source>
            <translation>Die Sprache wechselt erst beim nächsten Start.
Die Übersetzungen sind maschinell erstellt.</translation>
        </message>
        <message>
            <source>A change of table waits for the next turn.</source>
            <translation>Der Tisch wechselt erst mit dem nächsten Zug.</translation>
        </message>
        <message>
            <source>A chart. The arrow keys read its values.</source>
            <translation>Ein Diagramm. Mit den Pfeiltasten liest du seine Werte.</translation>
        </message>
        <message>
            <source>A computer’s row cannot be taken back.</source>
            <translation>Der Eintrag eines Computers lässt sich nicht zurücknehmen.</translation>
        </message>
        <message numerus="yes">
            <source>A draw: {name} have %Ln point(s) each.</source>
            <translation>
                <numerusform>Unentschieden: {name} haben je %Ln Punkt.</numerusform>
                <numerusform>Unentschieden: {name} haben je %Ln Punkte.</numerusform>
            </translation>
        </message>
        <message>
            <source>A fair day’s work.</source>
            <translation>Ein ordentliches Tagwerk.</translation>
        </message>
        <message>
            <source>A fair die</source>
            <translation>Ein fairer Würfel</translation>
        </message>
        <message>
            <source>A few minutes to play better</source>
            <translation>In wenigen Minuten besser spielen</translation>
        </message>
        <message>
            <source>A free dice game under the MIT licence, made with Qt {version}. It works offline.
The 1990 table follows “5 of a Kind” by Erin Monaco.
All languages but English are machine translations.</source>
            <translation>Ein freies Würfelspiel unter der MIT-Lizenz, erstellt mit Qt {version}. Es läuft offline.
Der Tisch von 1990 folgt „5 of a Kind“ von Erin Monaco.
Alle Sprachen außer Englisch sind maschinell übersetzt.</translation>
        </message>
        <message>
            <source>A gambler. Chases the big rolls.</source>
            <translation>Ein Zocker. Jagt die großen Würfe.</translation>
        </message>
        <message>
            <source>A game is in progress. Put it aside to continue later, or abandon it?</source>
            <translation>Eine Partie läuft. Beiseitelegen, um sie später fortzusetzen, oder aufgeben?</translation>
        </message>
        <message>
            <source>A joker needs the row Five of a Kind.</source>
            <translation>Ein Joker braucht das Feld Fünferpasch.</translation>
        </message>
        <message numerus="yes">
            <source>A match of %Ln game(s)</source>
            <translation>
                <numerusform>Ein Match über %Ln Partie</numerusform>
                <numerusform>Ein Match über %Ln Partien</numerusform>
            </translation>
        </message>
        <message>
            <source>A mix of problems</source>
            <translation>Gemischte Aufgaben</translation>
        </message>
        <message>
            <source>A name that is changed here changes in this game alone.</source>
            <translation>Ein hier geänderter Name gilt nur für diese Partie.</translation>
        </message>
        <message>
            <source>A new best for {name}. The old one was {best}.</source>
            <translation>Eine neue Bestleistung für {name}. Die alte war {best}.</translation>
        </message>
        <message>
            <source>A new best score for {name}!</source>
            <translation>Neuer Rekord für {name}!</translation>
        </message>
        <message>
            <source>A new name keeps all games and statistics.</source>
            <translation>Mit einem neuen Namen bleiben alle Partien und Statistiken erhalten.</translation>
        </message>
        <message>
            <source>A new position</source>
            <translation>Eine neue Stellung</translation>
        </message>
        <message>
            <source>A par is the price of using up a row, not its average.</source>
            <translation>Das Soll ist der Preis dafür, ein Feld zu verbrauchen, nicht sein Durchschnitt.</translation>
        </message>
        <message>
            <source>A round figure, at least.</source>
            <translation>Immerhin eine runde Zahl.</translation>
        </message>
        <message>
            <source>A row can be taken back only until the next roll.</source>
            <translation>Ein Eintrag lässt sich nur bis zum nächsten Wurf zurücknehmen.</translation>
        </message>
        <message>
            <source>A row cannot be taken back once someone has joined.</source>
            <translation>Ein Eintrag lässt sich nicht zurücknehmen, wenn jemand dazugekommen ist.</translation>
        </message>
        <message>
            <source>A sample of one.</source>
            <translation>Stichprobenumfang: eins.</translation>
        </message>
        <message>
            <source>A second table for one or two players, in the style of 1990. It comes with the 1990 rules, and Preferences can choose it for the others.</source>
            <translation>Ein zweiter Tisch für ein oder zwei Spieler, im Stil von 1990. Er gehört zu den Regeln von 1990; in den Einstellungen kannst du ihn auch für die anderen wählen.</translation>
        </message>
        <message>
            <source>A single game</source>
            <translation>Eine einzelne Partie</translation>
        </message>
        <message>
            <source>A small correction.</source>
            <translation>Eine kleine Kurskorrektur.</translation>
        </message>
        <message>
            <source>A spreadsheet has the points alone. Only a game file keeps the dice.</source>
            <translation>Eine Tabelle enthält nur die Punkte. Die Würfel bewahrt nur eine Partiendatei.</translation>
        </message>
        <message>
            <source>A star marks a win. You can play a missed day later, and your run goes on.</source>
            <translation>Ein Stern zeigt einen Sieg. Einen verpassten Tag kannst du nachholen, und deine Serie geht weiter.</translation>
        </message>
        <message>
            <source>A sum is wrong, and the rows stand</source>
            <comment>reason</comment>
            <translation>Eine Summe stimmt nicht, und die Felder gelten</translation>
        </message>
        <message numerus="yes">
            <source>A trend takes %Ln more game(s).</source>
            <translation>
                <numerusform>Für einen Trend fehlt noch %Ln Partie.</numerusform>
                <numerusform>Für einen Trend fehlen noch %Ln Partien.</numerusform>
            </translation>
        </message>
        <message>
            <source>A turn</source>
            <translation>Ein Zug</translation>
        </message>
        <message>
            <source>A turn has only four rolls. Now pick a row to score.</source>
            <translation>Ein Zug hat nur vier Würfe. Wähle jetzt ein Feld.</translation>
        </message>
        <message>
            <source>A turn has only three rolls. Now pick a row to score.</source>
            <translation>Ein Zug hat nur drei Würfe. Wähle jetzt ein Feld.</translation>
        </message>
        <message>
            <source>A turn has only two rolls. Now pick a row to score.</source>
            <translation>Ein Zug hat nur zwei Würfe. Wähle jetzt ein Feld.</translation>
        </message>
        <message>
            <source>A write-off, not a mistake.</source>
            <translation>Eine Abschreibung, kein Fehler.</translation>
        </message>
        <message>
            <source>A zero in the wrong row</source>
            <translation>Eine Null im falschen Feld</translation>
        </message>
        <message>
            <source>A zero in {row}</source>
            <translation>Null bei „{row}“</translation>
        </message>
        <message>
            <source>A&amp;ccount</source>
            <translation>&amp;Bilanz</translation>
        </message>
        <message>
            <source>Abandon</source>
            <translation>Aufgeben</translation>
        </message>
        <message>
            <source>Abandon this game and restart with the same players?</source>
            <translation>Diese Partie aufgeben und mit denselben Spielern neu starten?</translation>
        </message>
        <message>
            <source>Abandon this game and restart? The dice will be the same, so it will count as assisted.</source>
            <translation>Diese Partie abbrechen und neu starten? Die Würfel bleiben dieselben, daher zählt sie dann als „mit Hilfe“.</translation>
        </message>
        <message>
            <source>Abandon this game? It cannot be continued afterwards.</source>
            <translation>Diese Partie aufgeben? Sie lässt sich danach nicht fortsetzen.</translation>
        </message>
        <message>
            <source>Abandon this match? Its finished games stay in the statistics.</source>
            <translation>Dieses Match aufgeben? Seine beendeten Partien bleiben in der Statistik.</translation>
        </message>
        <message>
            <source>Abandoned</source>
            <translation>Aufgegeben</translation>
        </message>
        <message>
            <source>Abandoned. Another try counts as assisted.</source>
            <translation>Abgebrochen. Ein neuer Versuch zählt als „mit Hilfe“.</translation>
        </message>
        <message numerus="yes">
            <source>Abandoning ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Aufgeben beendet die Serie von {name}: %Ln Sieg.</numerusform>
                <numerusform>Aufgeben beendet die Serie von {name}: %Ln Siege.</numerusform>
            </translation>
        </message>
        <message>
            <source>About Five of a Kind</source>
            <translation>Über Five of a Kind</translation>
        </message>
        <message>
            <source>About this game</source>
            <translation>Zu dieser Partie</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>Aktion</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Hinzufügen</translation>
        </message>
        <message>
            <source>Adds games from a game file, a backup or old score sheets.</source>
            <translation>Fügt Partien aus einer Partiendatei, einer Sicherung oder alten Spielzetteln hinzu.</translation>
        </message>
        <message>
            <source>Advanced</source>
            <translation>Fortgeschritten</translation>
        </message>
        <message numerus="yes">
            <source>After %Ln game(s)</source>
            <translation>
                <numerusform>Nach %Ln Partie</numerusform>
                <numerusform>Nach %Ln Partien</numerusform>
            </translation>
        </message>
        <message>
            <source>All files</source>
            <translation>Alle Dateien</translation>
        </message>
        <message>
            <source>All five alike</source>
            <translation>Fünf Gleiche</translation>
        </message>
        <message>
            <source>All five dice</source>
            <translation>Alle fünf Würfel</translation>
        </message>
        <message>
            <source>All five dice are held. Let one go, or pick a row to score.</source>
            <translation>Du hältst alle fünf Würfel. Gib einen frei oder wähle ein Feld.</translation>
        </message>
        <message>
            <source>All five dice, added up</source>
            <translation>Summe aller fünf Würfel</translation>
        </message>
        <message>
            <source>All in a row, like ducks.</source>
            <translation>Alle meine Entchen, schön in einer Reihe.</translation>
        </message>
        <message>
            <source>All rules</source>
            <translation>Alle Regeln</translation>
        </message>
        <message>
            <source>All skill, naturally.</source>
            <translation>Alles Können, versteht sich.</translation>
        </message>
        <message>
            <source>All time</source>
            <translation>Gesamte Zeit</translation>
        </message>
        <message>
            <source>All {count}</source>
            <translation>Alle {count}</translation>
        </message>
        <message>
            <source>Allow take-backs</source>
            <translation>Zurücknehmen erlauben</translation>
        </message>
        <message>
            <source>Also after a zero in Five of a Kind</source>
            <translation>Auch nach einer Null im Fünferpasch</translation>
        </message>
        <message>
            <source>Among their own games: {ranks}</source>
            <translation>Unter den eigenen Partien: {ranks}</translation>
        </message>
        <message>
            <source>An extra bonus needs the row Five of a Kind.</source>
            <translation>Ein Extrabonus braucht das Feld Fünferpasch.</translation>
        </message>
        <message>
            <source>An outlier.</source>
            <translation>Ein Ausreißer.</translation>
        </message>
        <message>
            <source>Analysis Board</source>
            <translation>Analysebrett</translation>
        </message>
        <message>
            <source>And they said it wasn’t a strategy.</source>
            <translation>Und da heißt es, das sei keine Strategie.</translation>
        </message>
        <message>
            <source>Another challenge</source>
            <translation>Eine andere Herausforderung</translation>
        </message>
        <message>
            <source>Another match?</source>
            <translation>Noch ein Match?</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Alle</translation>
        </message>
        <message>
            <source>Any dice</source>
            <translation>Alle Würfel</translation>
        </message>
        <message>
            <source>Any open row</source>
            <translation>In jedes freie Feld</translation>
        </message>
        <message>
            <source>Appearance</source>
            <translation>Aussehen</translation>
        </message>
        <message>
            <source>Are the dice fair?</source>
            <translation>Sind die Würfel fair?</translation>
        </message>
        <message>
            <source>Are you getting better?</source>
            <translation>Wirst du besser?</translation>
        </message>
        <message>
            <source>As forecast.</source>
            <translation>Wie prognostiziert.</translation>
        </message>
        <message>
            <source>As on home computers: no bonuses, and cheaper straights.</source>
            <translation>Wie am Heimcomputer: keine Boni, billigere Straßen.</translation>
        </message>
        <message>
            <source>Ask for a hint, or put it away</source>
            <translation>Tipp anfordern oder ausblenden</translation>
        </message>
        <message>
            <source>Assisted</source>
            <translation>Mit Hilfe</translation>
        </message>
        <message>
            <source>At this table a written row is final. Set a Table can allow take-backs.</source>
            <translation>An diesem Tisch ist ein Eintrag endgültig. Unter „Tisch einrichten“ lässt sich das Zurücknehmen erlauben.</translation>
        </message>
        <message>
            <source>Average dice</source>
            <translation>Normales Glück</translation>
        </message>
        <message>
            <source>Average of each row</source>
            <translation>Durchschnitt je Feld</translation>
        </message>
        <message>
            <source>Average of the last {count}</source>
            <translation>Schnitt der letzten {count}</translation>
        </message>
        <message>
            <source>Average points</source>
            <translation>Punkte im Schnitt</translation>
        </message>
        <message>
            <source>Average score</source>
            <translation>Durchschnitt</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>Zurück</translation>
        </message>
        <message>
            <source>Back to the Game</source>
            <translation>Zurück zur Partie</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>Sicherungen</translation>
        </message>
        <message>
            <source>Bear</source>
            <translation>Bär</translation>
        </message>
        <message>
            <source>Bearded man in a woolly hat</source>
            <translation>Bärtiger Mann mit Wollmütze</translation>
        </message>
        <message>
            <source>Beaten: {levels}</source>
            <translation>Besiegt: {levels}</translation>
        </message>
        <message>
            <source>Before that it was {before}.</source>
            <translation>Davor waren es {before}.</translation>
        </message>
        <message>
            <source>Before the first roll</source>
            <translation>Vor dem ersten Wurf</translation>
        </message>
        <message>
            <source>Before you score, ask whether another roll could make more of the dice.</source>
            <translation>Frag dich vor dem Eintragen, ob ein weiterer Wurf mehr daraus machen könnte.</translation>
        </message>
        <message>
            <source>Beginner</source>
            <translation>Anfänger</translation>
        </message>
        <message>
            <source>Begun before, so it counts as assisted</source>
            <translation>Schon einmal begonnen, zählt daher als „mit Hilfe“</translation>
        </message>
        <message>
            <source>Best</source>
            <comment>a grade</comment>
            <translation>Optimal</translation>
        </message>
        <message>
            <source>Best losing score</source>
            <translation>Beste Niederlage</translation>
        </message>
        <message>
            <source>Best of nine?</source>
            <translation>Wer zuerst fünf gewinnt?</translation>
        </message>
        <message>
            <source>Best scores</source>
            <translation>Beste Ergebnisse</translation>
        </message>
        <message>
            <source>Best: {move}</source>
            <translation>Am besten: {move}</translation>
        </message>
        <message>
            <source>Better: {move}</source>
            <translation>Besser: {move}</translation>
        </message>
        <message>
            <source>Between two players the higher total won, whoever else sat at the table.</source>
            <translation>Zwischen zweien hat die höhere Summe gewonnen, wer auch sonst am Tisch saß.</translation>
        </message>
        <message>
            <source>Blue</source>
            <translation>Blau</translation>
        </message>
        <message>
            <source>Blunder</source>
            <translation>Patzer</translation>
        </message>
        <message>
            <source>Bonus at {target}</source>
            <translation>Bonus ab {target}</translation>
        </message>
        <message>
            <source>Boy in a cap</source>
            <translation>Junge mit Kappe</translation>
        </message>
        <message>
            <source>Bring Back &amp;All Deleted</source>
            <translation>&amp;Alle gelöschten zurückholen</translation>
        </message>
        <message>
            <source>Bring them back?</source>
            <translation>Zurückholen?</translation>
        </message>
        <message numerus="yes">
            <source>Brought back %Ln game(s).</source>
            <translation>
                <numerusform>%Ln Partie zurückgeholt.</numerusform>
                <numerusform>%Ln Partien zurückgeholt.</numerusform>
            </translation>
        </message>
        <message>
            <source>C&amp;lear the Record…</source>
            <translation>Archiv &amp;leeren…</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <source>Card Only</source>
            <translation>Nur Zettel</translation>
        </message>
        <message>
            <source>Cards whose upper section earned its bonus, finished or not.</source>
            <translation>Zettel, deren oberer Teil den Bonus erreicht hat, ob beendet oder nicht.</translation>
        </message>
        <message>
            <source>Casual</source>
            <translation>Hobby</translation>
        </message>
        <message>
            <source>Cat</source>
            <translation>Katze</translation>
        </message>
        <message>
            <source>Challenge “{code}”</source>
            <translation>Herausforderung „{code}“</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>Chance</translation>
        </message>
        <message>
            <source>Chance of winning</source>
            <translation>Siegchance</translation>
        </message>
        <message>
            <source>Chance takes any dice, so save it for a roll that would cost more.</source>
            <translation>Chance nimmt alle Würfel, also spare sie für einen Wurf auf, der mehr kosten würde.</translation>
        </message>
        <message>
            <source>Change whatever your family plays differently.</source>
            <translation>Ändere alles, was deine Familie anders spielt.</translation>
        </message>
        <message>
            <source>Changing the record…</source>
            <translation>Das Archiv wird geändert…</translation>
        </message>
        <message>
            <source>Chasing straights</source>
            <translation>Straßen nachjagen</translation>
        </message>
        <message>
            <source>Chi-square {value} with 5 degrees of freedom, p = {p}</source>
            <translation>Chi-Quadrat {value} bei 5 Freiheitsgraden, p = {p}</translation>
        </message>
        <message>
            <source>Choose a point to open that game.</source>
            <translation>Wähle einen Punkt, um die Partie zu öffnen.</translation>
        </message>
        <message>
            <source>Choose a point to review that game.</source>
            <translation>Wähle einen Punkt, um die Partie nachzuspielen.</translation>
        </message>
        <message>
            <source>Choose another subject below.</source>
            <translation>Wähle unten ein anderes Thema.</translation>
        </message>
        <message>
            <source>Choose the rules to compare points too.</source>
            <translation>Wähle die Regeln, um auch Punkte zu vergleichen.</translation>
        </message>
        <message>
            <source>Choosing problems…</source>
            <translation>Aufgaben werden gewählt…</translation>
        </message>
        <message>
            <source>Clear the Record</source>
            <translation>Archiv leeren</translation>
        </message>
        <message>
            <source>Clear the games of all people, under all rules? They move to Removed Games, from where you can bring them back. Unfinished games stay.</source>
            <translation>Die Partien aller Personen unter allen Regeln entfernen? Sie kommen unter „Entfernte Partien“, von wo du sie zurückholen kannst. Unbeendete Partien bleiben.</translation>
        </message>
        <message>
            <source>Click Record Score, or press Enter, to write it.</source>
            <translation>Klicke auf „Eintragen“ oder drücke Enter.</translation>
        </message>
        <message>
            <source>Click Roll, or press R, to throw the dice.</source>
            <translation>Klicke auf „Würfeln“ oder drücke R.</translation>
        </message>
        <message>
            <source>Click a cell to write or correct it, or enter your five dice.</source>
            <translation>Klicke ein Feld zum Eintragen oder Ändern an, oder gib deine Würfel ein.</translation>
        </message>
        <message>
            <source>Click a heading to sort, or press Space in its column.</source>
            <translation>Zum Sortieren klicke auf eine Überschrift oder drücke in ihrer Spalte die Leertaste.</translation>
        </message>
        <message>
            <source>Click any cell, or move to it and type the points.</source>
            <translation>Klicke ein Feld an, oder geh hin und tippe die Punkte.</translation>
        </message>
        <message>
            <source>Click dice to hold them and roll again, or pick a row on the card.</source>
            <translation>Halte Würfel per Klick und würfle erneut, oder wähle ein Feld auf dem Zettel.</translation>
        </message>
        <message>
            <source>Click the GO arrow for the next game.</source>
            <translation>Klicke für die nächste Partie auf den GO-Pfeil.</translation>
        </message>
        <message>
            <source>Click the GO arrow to play again.</source>
            <translation>Klicke auf den GO-Pfeil, um noch einmal zu spielen.</translation>
        </message>
        <message>
            <source>Click the GO arrow, or press R, to roll.</source>
            <translation>Klicke zum Würfeln auf den GO-Pfeil oder drücke R.</translation>
        </message>
        <message>
            <source>Click the dice to roll again, then GO. Or click a row to score.</source>
            <translation>Klicke auf die Würfel, die du neu wirfst, dann auf GO. Oder trage ein Feld ein.</translation>
        </message>
        <message>
            <source>Click the graph or use the arrow keys. “!” marks a mistake.</source>
            <translation>Klicke in die Kurve oder nimm die Pfeiltasten. „!“ zeigt einen Fehler.</translation>
        </message>
        <message>
            <source>Click the stop sign to quit, which keeps the game. Right-click it to restart.</source>
            <translation>Ein Klick auf das Stoppschild beendet das Spiel; die Partie bleibt erhalten. Ein Rechtsklick startet sie neu.</translation>
        </message>
        <message>
            <source>Click to quit. Right-click to restart.</source>
            <translation>Klick zum Beenden. Rechtsklick zum Neustarten.</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Schließen</translation>
        </message>
        <message>
            <source>Close without importing? What you have mended here will be lost.</source>
            <translation>Ohne Import schließen? Was du hier berichtigt hast, geht verloren.</translation>
        </message>
        <message>
            <source>Close without saving these totals?</source>
            <translation>Schließen, ohne diese Summen zu speichern?</translation>
        </message>
        <message>
            <source>Coach</source>
            <translation>Coach</translation>
        </message>
        <message>
            <source>Collecting the wrong number</source>
            <translation>Die falsche Zahl sammeln</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Farbe</translation>
        </message>
        <message>
            <source>Confirm or cancel a zero</source>
            <translation>Eine Null bestätigen oder ablehnen</translation>
        </message>
        <message>
            <source>Congratulations on your first game! These are the scores to beat.</source>
            <translation>Glückwunsch zur ersten Partie! Diese Ergebnisse gilt es zu schlagen.</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}!</source>
            <translation>Glückwunsch zu deiner ersten Partie, {name}!</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}! {total} is the score to beat.</source>
            <translation>Glückwunsch zur ersten Partie, {name}! {total} gilt es zu schlagen.</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>Fortsetzen</translation>
        </message>
        <message>
            <source>Continue in round {round}</source>
            <translation>In Runde {round} fortsetzen</translation>
        </message>
        <message>
            <source>Cop&amp;y Result</source>
            <translation>Ergebnis &amp;kopieren</translation>
        </message>
        <message>
            <source>Copied</source>
            <translation>Kopiert</translation>
        </message>
        <message>
            <source>Copy Result</source>
            <translation>Ergebnis kopieren</translation>
        </message>
        <message>
            <source>Correct {row} for {name}</source>
            <translation>„{row}“ für {name} korrigieren</translation>
        </message>
        <message>
            <source>Corrected for {name}: {new}, not {old}.</source>
            <translation>Korrigiert für {name}: {new} statt {old}.</translation>
        </message>
        <message>
            <source>Costliest decision: round {round}, {points} points</source>
            <translation>Teuerste Entscheidung: Runde {round}, {points} Punkte</translation>
        </message>
        <message>
            <source>Costliest decision: {name}, round {round}, {points} points</source>
            <translation>Teuerste Entscheidung: {name}, Runde {round}, {points} Punkte</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Dunkel</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>Datum</translation>
        </message>
        <message>
            <source>Date</source>
            <comment>reason</comment>
            <translation>Datum</translation>
        </message>
        <message>
            <source>Date, day first</source>
            <translation>Datum, Tag zuerst</translation>
        </message>
        <message>
            <source>Date, month first</source>
            <translation>Datum, Monat zuerst</translation>
        </message>
        <message>
            <source>Day</source>
            <translation>Tag</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Löschen</translation>
        </message>
        <message>
            <source>Delete the game of {date}, played by {names}? It moves to Removed Games, and no longer counts for anyone.</source>
            <translation>Die Partie vom {date} mit {names} löschen? Sie kommt unter „Entfernte Partien“ und zählt für niemanden mehr.</translation>
        </message>
        <message>
            <source>Delete {rules}? The games played under them stay in the record.</source>
            <translation>„{rules}“ löschen? Die damit gespielten Partien bleiben im Archiv.</translation>
        </message>
        <message>
            <source>Deleted on {date}</source>
            <translation>Gelöscht am {date}</translation>
        </message>
        <message>
            <source>Delete…</source>
            <translation>Löschen…</translation>
        </message>
        <message>
            <source>Destroy</source>
            <translation>Endgültig löschen</translation>
        </message>
        <message numerus="yes">
            <source>Destroy %Ln removed game(s) for good? This cannot be undone.</source>
            <translation>
                <numerusform>%Ln entfernte Partie endgültig löschen? Das lässt sich nicht rückgängig machen.</numerusform>
                <numerusform>%Ln entfernte Partien endgültig löschen? Das lässt sich nicht rückgängig machen.</numerusform>
            </translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>Würfel</translation>
        </message>
        <message>
            <source>Dice that are alike, even low ones, usually beat odd high dice.</source>
            <translation>Gleiche Würfel, auch niedrige, sind meist besser als einzelne hohe.</translation>
        </message>
        <message>
            <source>Dice thrown: {count}</source>
            <translation>Geworfene Würfel: {count}</translation>
        </message>
        <message>
            <source>Die {position}: not rolled yet</source>
            <translation>Würfel {position}: noch nicht geworfen</translation>
        </message>
        <message>
            <source>Die {position}: {face}, {state}</source>
            <translation>Würfel {position}: {face}, {state}</translation>
        </message>
        <message>
            <source>Difficulty</source>
            <translation>Schwierigkeit</translation>
        </message>
        <message>
            <source>Difficulty in seat {number}</source>
            <translation>Spielstärke auf Platz {number}</translation>
        </message>
        <message>
            <source>Discard your changes to the rules?</source>
            <translation>Deine Änderungen an den Regeln verwerfen?</translation>
        </message>
        <message>
            <source>Disk quota exceeded</source>
            <comment>reason</comment>
            <translation>Dein Speicherkontingent ist erschöpft</translation>
        </message>
        <message>
            <source>Distribution of scores</source>
            <translation>Verteilung der Punktzahlen</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Fertig</translation>
        </message>
        <message>
            <source>Done for today</source>
            <translation>Fertig für heute</translation>
        </message>
        <message>
            <source>Don’t mind me.</source>
            <translation>Lass dich nicht stören.</translation>
        </message>
        <message>
            <source>Draw</source>
            <comment>a result</comment>
            <translation>Remis</translation>
        </message>
        <message>
            <source>Drawn, {own} to {other}</source>
            <translation>Unentschieden, {own} zu {other}</translation>
        </message>
        <message>
            <source>Draws</source>
            <translation>Remis</translation>
        </message>
        <message>
            <source>During a game</source>
            <translation>Während des Spiels</translation>
        </message>
        <message>
            <source>E&amp;mpty…</source>
            <translation>Liste lee&amp;ren…</translation>
        </message>
        <message>
            <source>Each rule set has its own statistics. {name} last played {rules}.</source>
            <translation>Jedes Regelwerk hat seine eigene Statistik. {name} hat zuletzt „{rules}“ gespielt.</translation>
        </message>
        <message>
            <source>Each turn, roll up to four times and score the dice in one row.</source>
            <translation>Würfle in jedem Zug bis zu viermal und trage die Würfel in ein Feld ein.</translation>
        </message>
        <message>
            <source>Each turn, roll up to three times and score the dice in one row.</source>
            <translation>Würfle in jedem Zug bis zu dreimal und trage die Würfel in ein Feld ein.</translation>
        </message>
        <message>
            <source>Each turn, roll up to twice and score the dice in one row.</source>
            <translation>Würfle in jedem Zug bis zu zweimal und trage die Würfel in ein Feld ein.</translation>
        </message>
        <message>
            <source>Easy</source>
            <translation>Leicht</translation>
        </message>
        <message>
            <source>Eight More</source>
            <translation>Noch acht</translation>
        </message>
        <message>
            <source>Empty the Cell</source>
            <translation>Feld leeren</translation>
        </message>
        <message>
            <source>End</source>
            <comment>of a replay</comment>
            <translation>Ende</translation>
        </message>
        <message>
            <source>Enter</source>
            <comment>the key</comment>
            <translation>Enter</translation>
        </message>
        <message numerus="yes">
            <source>Enter %Ln more face(s). Backspace takes one away.</source>
            <translation>
                <numerusform>Gib noch %Ln Würfel ein. Die Rücktaste nimmt einen weg.</numerusform>
                <numerusform>Gib noch %Ln Würfel ein. Die Rücktaste nimmt einen weg.</numerusform>
            </translation>
        </message>
        <message>
            <source>Enter Dice</source>
            <translation>Würfel eingeben</translation>
        </message>
        <message>
            <source>Enter Your Name…</source>
            <translation>Namen eingeben…</translation>
        </message>
        <message>
            <source>Enter a Result</source>
            <translation>Ergebnis eintragen</translation>
        </message>
        <message>
            <source>Enter a {face}</source>
            <translation>Eine {face} eingeben</translation>
        </message>
        <message>
            <source>Enter every roll</source>
            <translation>Jeden Wurf eingeben</translation>
        </message>
        <message>
            <source>Enter the five dice.</source>
            <translation>Gib die fünf Würfel ein.</translation>
        </message>
        <message>
            <source>Enter your five dice first.</source>
            <translation>Gib zuerst deine fünf Würfel ein.</translation>
        </message>
        <message>
            <source>Equal to the best of {name}’s {games} games.</source>
            <translation>So gut wie die beste der {games} Partien von {name}.</translation>
        </message>
        <message>
            <source>Every field lies fallow some year.</source>
            <translation>Jedes Feld liegt mal brach.</translation>
        </message>
        <message>
            <source>Every game counts from its first roll. Play one, or import your games from another computer.</source>
            <translation>Jede Partie zählt ab ihrem ersten Wurf. Spiele eine oder importiere deine Partien von einem anderen Rechner.</translation>
        </message>
        <message>
            <source>Every game in the record, whatever the filters</source>
            <translation>Alle Partien im Archiv, ohne Filter</translation>
        </message>
        <message>
            <source>Every game is played, and the totals are added up.</source>
            <translation>Alle Partien werden gespielt und die Summen addiert.</translation>
        </message>
        <message>
            <source>Every roll that left five alike, scored or rolled away, in any game.</source>
            <translation>Jeder Wurf, nach dem fünf Gleiche lagen, ob eingetragen oder weitergewürfelt, in allen Partien.</translation>
        </message>
        <message>
            <source>Every written row, and every bonus.</source>
            <translation>Alle ausgefüllten Felder und alle Boni.</translation>
        </message>
        <message>
            <source>Everyone gets the same dice. That reduces luck, but does not remove it.</source>
            <translation>Alle bekommen dieselben Würfel. Glück zählt so weniger, aber es zählt.</translation>
        </message>
        <message>
            <source>Everyone needs a name.</source>
            <translation>Alle brauchen einen Namen.</translation>
        </message>
        <message>
            <source>Everyone’s first game under these rules. These are the scores to beat.</source>
            <translation>Für alle die erste Partie mit diesen Regeln. Diese Punkte gilt es zu schlagen.</translation>
        </message>
        <message>
            <source>Exactly {dice}</source>
            <translation>Genau {dice}</translation>
        </message>
        <message>
            <source>Example</source>
            <translation>Beispiel</translation>
        </message>
        <message>
            <source>Expected total</source>
            <translation>Erwarteter Endstand</translation>
        </message>
        <message>
            <source>Expected total {total}: {now} this turn and {later} in later turns.</source>
            <translation>Erwartete Summe {total}: {now} in diesem Zug und {later} in späteren.</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>Experte</translation>
        </message>
        <message>
            <source>Export Games</source>
            <translation>Partien exportieren</translation>
        </message>
        <message>
            <source>Export Games…</source>
            <translation>Partien exportieren…</translation>
        </message>
        <message>
            <source>Export a &amp;Spreadsheet…</source>
            <translation>&amp;Tabelle exportieren…</translation>
        </message>
        <message>
            <source>Export a Spreadsheet</source>
            <translation>Tabelle exportieren</translation>
        </message>
        <message numerus="yes">
            <source>Exported %Ln game(s) to {path}</source>
            <translation>
                <numerusform>%Ln Partie exportiert nach {path}</numerusform>
                <numerusform>%Ln Partien exportiert nach {path}</numerusform>
            </translation>
        </message>
        <message>
            <source>Exporting games…</source>
            <translation>Partien werden exportiert…</translation>
        </message>
        <message>
            <source>Extra bonus</source>
            <translation>Extrabonus</translation>
        </message>
        <message>
            <source>Extra bonus: {bonus}!</source>
            <translation>Extrabonus: {bonus}!</translation>
        </message>
        <message>
            <source>Face</source>
            <translation>Augenzahl</translation>
        </message>
        <message>
            <source>Fair dice come out at least this uneven {share} of the time.</source>
            <translation>Faire Würfel fallen in {share} der Fälle mindestens so ungleichmäßig.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven less than {share} of the time. Repeated seeds or imported games with invented rolls can cause that.</source>
            <translation>Faire Würfel fallen in weniger als {share} der Fälle so ungleichmäßig. Wiederholte Seeds oder importierte Partien mit erfundenen Würfen können der Grund sein.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven {share} of the time. More games will tell.</source>
            <translation>Faire Würfel fallen in {share} der Fälle so ungleichmäßig. Weitere Partien werden es zeigen.</translation>
        </message>
        <message>
            <source>Family</source>
            <translation>Familie</translation>
        </message>
        <message>
            <source>Fast</source>
            <translation>Schnell</translation>
        </message>
        <message>
            <source>Faults and notes</source>
            <translation>Fehler und Hinweise</translation>
        </message>
        <message>
            <source>Felt</source>
            <translation>Filz</translation>
        </message>
        <message>
            <source>File name too long</source>
            <comment>reason</comment>
            <translation>Der Dateiname ist zu lang</translation>
        </message>
        <message>
            <source>File too large</source>
            <comment>reason</comment>
            <translation>Die Datei ist zu groß</translation>
        </message>
        <message>
            <source>Filed under income.</source>
            <translation>Als Einnahme verbucht.</translation>
        </message>
        <message>
            <source>Fill a card, and its score will appear here.</source>
            <translation>Fülle einen Zettel, dann erscheinen seine Punkte hier.</translation>
        </message>
        <message>
            <source>Fill every row of your card, one row each turn. The highest total wins.</source>
            <translation>Fülle alle Felder deines Zettels, in jedem Zug eines. Die höchste Gesamtpunktzahl gewinnt.</translation>
        </message>
        <message>
            <source>Final cards</source>
            <translation>Die fertigen Zettel</translation>
        </message>
        <message>
            <source>Final score</source>
            <translation>Endstand</translation>
        </message>
        <message>
            <source>Fine weather you’re having.</source>
            <translation>Schönes Wetter hast du da.</translation>
        </message>
        <message>
            <source>Finish</source>
            <translation>Abschließen</translation>
        </message>
        <message>
            <source>Finish a game against a computer or a friend, and it will appear here.</source>
            <translation>Spiele eine Partie gegen einen Computer oder mit Freunden zu Ende, dann erscheint sie hier.</translation>
        </message>
        <message>
            <source>Finish a game without hints, and the coach will grade your play.</source>
            <translation>Beende eine Partie ohne Tipps, dann stuft der Coach dein Spiel ein.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then empty the cell.</source>
            <translation>Beende erst den Zug, und leere dann das Feld.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then write the other card.</source>
            <translation>Beende erst den Zug, und trage dann auf dem anderen Zettel ein.</translation>
        </message>
        <message>
            <source>Finished</source>
            <translation>Beendet</translation>
        </message>
        <message>
            <source>Finished games of two or more seats. Abandoning a game is not a loss.</source>
            <translation>Beendete Partien mit mindestens zwei Spielern. Aufgeben zählt nicht als Niederlage.</translation>
        </message>
        <message>
            <source>Five of a Kind</source>
            <comment>the row</comment>
            <translation>Fünferpasch</translation>
        </message>
        <message>
            <source>Five of a Kind cannot start.</source>
            <translation>Five of a Kind kann nicht starten.</translation>
        </message>
        <message>
            <source>Five of a kind!</source>
            <translation>Fünferpasch!</translation>
        </message>
        <message numerus="yes">
            <source>Five of a kind! Pick “{row}” on the card for %Ln point(s).</source>
            <translation>
                <numerusform>Fünf Gleiche! Wähle „{row}“ auf dem Zettel für %Ln Punkt.</numerusform>
                <numerusform>Fünf Gleiche! Wähle „{row}“ auf dem Zettel für %Ln Punkte.</numerusform>
            </translation>
        </message>
        <message>
            <source>Five-kind rolls</source>
            <translation>Fünferpasche</translation>
        </message>
        <message>
            <source>Five-kind rolls in a game</source>
            <translation>Fünferpasche in einem Spiel</translation>
        </message>
        <message>
            <source>Fives</source>
            <translation>Fünfer</translation>
        </message>
        <message>
            <source>Fixed points</source>
            <translation>Feste Punkte</translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the file’s copy now counts. The earlier one is in Removed Games:</source>
            <translation>
                <numerusform>Bei %Ln Partie zählt jetzt die Fassung aus der Datei. Die frühere liegt unter „Entfernte Partien“:</numerusform>
                <numerusform>Bei %Ln Partien zählt jetzt die Fassung aus der Datei. Die früheren liegen unter „Entfernte Partien“:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the record’s copy still counts. The file’s is in Removed Games:</source>
            <translation>
                <numerusform>Bei %Ln Partie zählt weiter die Fassung im Archiv. Die aus der Datei liegt unter „Entfernte Partien“:</numerusform>
                <numerusform>Bei %Ln Partien zählt weiter die Fassung im Archiv. Die aus der Datei liegen unter „Entfernte Partien“:</numerusform>
            </translation>
        </message>
        <message>
            <source>For five alike, once Five of a Kind holds points.</source>
            <translation>Für fünf Gleiche, sobald im Fünferpasch Punkte stehen.</translation>
        </message>
        <message>
            <source>For hints on holding, the tutor and the review. Otherwise only points are kept.</source>
            <translation>Für Tipps zum Halten, den Tutor und die Analyse. Sonst werden nur Punkte gespeichert.</translation>
        </message>
        <message>
            <source>For the win</source>
            <translation>Auf Sieg</translation>
        </message>
        <message>
            <source>For your next game:</source>
            <translation>Für deine nächste Partie:</translation>
        </message>
        <message>
            <source>For {name} this game counts as abandoned, and the card cannot be taken up again. For the others nothing changes.</source>
            <translation>Für {name} zählt diese Partie als aufgegeben, und der Zettel lässt sich nicht wieder übernehmen. Für die anderen ändert sich nichts.</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>Weiter</translation>
        </message>
        <message>
            <source>Four of a Kind</source>
            <translation>Viererpasch</translation>
        </message>
        <message>
            <source>Four or more alike</source>
            <translation>Mindestens vier Gleiche</translation>
        </message>
        <message>
            <source>Fours</source>
            <translation>Vierer</translation>
        </message>
        <message>
            <source>Fox</source>
            <translation>Fuchs</translation>
        </message>
        <message>
            <source>Friends who use the same code and rules get the same game.</source>
            <translation>Wer denselben Code und dieselben Regeln nimmt, bekommt dieselbe Partie.</translation>
        </message>
        <message>
            <source>Frog</source>
            <translation>Frosch</translation>
        </message>
        <message>
            <source>From your game of {date}</source>
            <translation>Aus deiner Partie vom {date}</translation>
        </message>
        <message>
            <source>Full House</source>
            <translation>Full House</translation>
        </message>
        <message>
            <source>Full screen</source>
            <translation>Vollbild</translation>
        </message>
        <message>
            <source>Further five alike are ordinary dice.</source>
            <translation>Weitere fünf Gleiche sind gewöhnliche Würfel.</translation>
        </message>
        <message>
            <source>Further five alike fit any lower row, if their upper row is written.</source>
            <translation>Weitere fünf Gleiche passen in jedes untere Feld, wenn ihr oberes belegt ist.</translation>
        </message>
        <message>
            <source>Further five alike take their upper row, or else fit any lower one.</source>
            <translation>Weitere fünf Gleiche müssen in ihr oberes Feld oder passen sonst in jedes untere.</translation>
        </message>
        <message>
            <source>GO: roll</source>
            <translation>GO: würfeln</translation>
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
            <translation>Partie für Partie</translation>
        </message>
        <message>
            <source>Game file</source>
            <translation>Partiendatei</translation>
        </message>
        <message>
            <source>Game files, backups and score sheets</source>
            <translation>Partiendateien, Sicherungen und Spielzettel</translation>
        </message>
        <message>
            <source>Game of {date}</source>
            <translation>Partie vom {date}</translation>
        </message>
        <message>
            <source>Game {game} of {games}</source>
            <translation>Partie {game} von {games}</translation>
        </message>
        <message>
            <source>Games</source>
            <translation>Partien</translation>
        </message>
        <message>
            <source>Games against a computer count for a winning streak, so only one can be unfinished under these rules. Continue this one, or abandon it and start afresh?</source>
            <translation>Partien gegen einen Computer zählen für die Siegesserie, darum darf unter diesen Regeln nur eine offen sein. Diese fortsetzen, oder aufgeben und neu beginnen?</translation>
        </message>
        <message>
            <source>Games played</source>
            <translation>Gespielte Partien</translation>
        </message>
        <message>
            <source>Games played with hints, the tutor or a seed, and repeated challenges.</source>
            <translation>Partien mit Tipps, dem Tutor oder einem Seed sowie wiederholte Herausforderungen.</translation>
        </message>
        <message>
            <source>Games started. A game starts with its first roll.</source>
            <translation>Begonnene Partien. Eine Partie beginnt mit ihrem ersten Wurf.</translation>
        </message>
        <message>
            <source>Games, by date</source>
            <translation>Partien nach Datum</translation>
        </message>
        <message>
            <source>Getting {count} of each face is enough, with {spare} to spare.</source>
            <translation>Je {count} von jeder Augenzahl reichen, mit {spare} Reserve.</translation>
        </message>
        <message>
            <source>Getting {count} of each face is just enough.</source>
            <translation>Je {count} von jeder Augenzahl reichen genau.</translation>
        </message>
        <message>
            <source>Girl with pigtails</source>
            <translation>Mädchen mit Zöpfen</translation>
        </message>
        <message>
            <source>Go for a straight only when nothing else is as promising.</source>
            <translation>Spiel nur auf eine Straße, wenn nichts anderes so viel verspricht.</translation>
        </message>
        <message>
            <source>Gold</source>
            <translation>Gold</translation>
        </message>
        <message>
            <source>Good</source>
            <comment>a grade</comment>
            <translation>Gut</translation>
        </message>
        <message>
            <source>Grandfather with a bow tie</source>
            <translation>Großvater mit Fliege</translation>
        </message>
        <message>
            <source>Grandmother with pearls</source>
            <translation>Großmutter mit Perlen</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>Grün</translation>
        </message>
        <message>
            <source>Habit</source>
            <translation>Angewohnheit</translation>
        </message>
        <message>
            <source>Happens to the best of barns.</source>
            <translation>Kommt in den besten Scheunen vor.</translation>
        </message>
        <message>
            <source>Hard</source>
            <translation>Schwer</translation>
        </message>
        <message>
            <source>Have you tried checkers?</source>
            <translation>Schon mal Halma probiert?</translation>
        </message>
        <message>
            <source>He went for {row}.</source>
            <translation>Er spielte auf „{row}“.</translation>
        </message>
        <message>
            <source>Head to head</source>
            <translation>Direkter Vergleich</translation>
        </message>
        <message>
            <source>Headings</source>
            <translation>Überschriften</translation>
        </message>
        <message>
            <source>Here you mark the dice that go, not those that stay: click a die, or press 1 to 5, and it turns into a small arrow.</source>
            <translation>Hier markierst du die Würfel, die neu geworfen werden, nicht die, die liegen bleiben: Klicke auf einen Würfel oder drücke 1 bis 5, und er wird zu einem kleinen Pfeil.</translation>
        </message>
        <message>
            <source>Hey, those were mine.</source>
            <translation>He, das waren meine.</translation>
        </message>
        <message>
            <source>Highest score</source>
            <translation>Bestwert</translation>
        </message>
        <message>
            <source>Hint</source>
            <translation>Tipp</translation>
        </message>
        <message>
            <source>Hint: {move}</source>
            <translation>Tipp: {move}</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Partien</translation>
        </message>
        <message>
            <source>Hm. Showy.</source>
            <translation>Hm. Protzig.</translation>
        </message>
        <message>
            <source>Hold a die, or let it go</source>
            <translation>Einen Würfel halten oder freigeben</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, once more.</source>
            <translation>Halte beliebige Würfel und würfle die anderen noch einmal.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to three times more.</source>
            <translation>Halte beliebige Würfel und würfle die anderen bis zu dreimal neu.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to twice more.</source>
            <translation>Halte beliebige Würfel und wirf die übrigen noch bis zu zweimal.</translation>
        </message>
        <message>
            <source>Hold every die that already helps, and roll only the others.</source>
            <translation>Halte jeden Würfel, der schon hilft, und wirf nur die anderen.</translation>
        </message>
        <message>
            <source>Hold only the dice that your plan needs, and roll the rest.</source>
            <translation>Halte nur die Würfel, die dein Plan braucht, und wirf den Rest.</translation>
        </message>
        <message>
            <source>House Rules</source>
            <translation>Hausregeln</translation>
        </message>
        <message>
            <source>House Rules…</source>
            <translation>Hausregeln…</translation>
        </message>
        <message>
            <source>House rules {code}</source>
            <translation>Hausregeln {code}</translation>
        </message>
        <message>
            <source>How much the rolls raised or lowered the expected total, added up.</source>
            <translation>Wie sehr die Würfe den erwarteten Endstand insgesamt gehoben oder gesenkt haben.</translation>
        </message>
        <message>
            <source>How often the person on the left finished ahead, behind and level.</source>
            <translation>Wie oft die Person links vorn, hinten und gleichauf lag.</translation>
        </message>
        <message>
            <source>I am heading for defeat, and need a big roll.</source>
            <translation>Mir droht die Niederlage, ich brauche einen großen Wurf.</translation>
        </message>
        <message>
            <source>I am heading for defeat, so I bet on the other rows.</source>
            <translation>Mir droht die Niederlage, also setze ich auf die übrigen Felder.</translation>
        </message>
        <message>
            <source>I am revising my estimates.</source>
            <translation>Ich korrigiere meine Schätzungen.</translation>
        </message>
        <message>
            <source>I do like things in order.</source>
            <translation>Ordnung muss sein.</translation>
        </message>
        <message>
            <source>I expect to finish ahead, so I play safe.</source>
            <translation>Ich rechne mit dem Sieg und gehe auf Nummer sicher.</translation>
        </message>
        <message>
            <source>I have checked it twice. Congratulations.</source>
            <translation>Ich habe zweimal nachgerechnet. Glückwunsch.</translation>
        </message>
        <message>
            <source>I shall try not to smile.</source>
            <translation>Ich werde versuchen, nicht zu lächeln.</translation>
        </message>
        <message>
            <source>I warmed them up for you.</source>
            <translation>Die hab ich dir vorgewärmt.</translation>
        </message>
        <message>
            <source>If the lower rows are full too, they take a zero in an open upper row.</source>
            <translation>Sind auch die unteren Felder voll, bekommt ein freies oberes Feld eine Null.</translation>
        </message>
        <message>
            <source>If the upper row of their face is open, they must go there.</source>
            <translation>Ist das obere Feld ihrer Augenzahl frei, müssen sie dorthin.</translation>
        </message>
        <message>
            <source>If the upper row of their face is written, they fit every lower row.</source>
            <translation>Ist das obere Feld ihrer Augenzahl belegt, passen sie in jedes untere Feld.</translation>
        </message>
        <message>
            <source>Import</source>
            <comment>a heading</comment>
            <translation>Import</translation>
        </message>
        <message>
            <source>Import Games</source>
            <translation>Partien importieren</translation>
        </message>
        <message>
            <source>Import Score Sheets</source>
            <translation>Spielzettel importieren</translation>
        </message>
        <message>
            <source>Import, Export and Backups</source>
            <translation>Import, Export und Sicherungen</translation>
        </message>
        <message numerus="yes">
            <source>Imported %Ln game(s).</source>
            <translation>
                <numerusform>%Ln Partie importiert.</numerusform>
                <numerusform>%Ln Partien importiert.</numerusform>
            </translation>
        </message>
        <message>
            <source>Importing games…</source>
            <translation>Partien werden importiert…</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>Importieren…</translation>
        </message>
        <message>
            <source>Improbable, but budgeted for.</source>
            <translation>Unwahrscheinlich, aber eingeplant.</translation>
        </message>
        <message>
            <source>In a match, an abandoned game is played again.</source>
            <translation>In einem Match wird eine aufgegebene Partie wiederholt.</translation>
        </message>
        <message>
            <source>In progress</source>
            <translation>Läuft</translation>
        </message>
        <message>
            <source>In round {round}</source>
            <translation>In Runde {round}</translation>
        </message>
        <message>
            <source>In your game it was: {move}</source>
            <translation>In deiner Partie war es: {move}</translation>
        </message>
        <message>
            <source>Inaccuracy</source>
            <translation>Ungenau</translation>
        </message>
        <message>
            <source>Input/output error</source>
            <comment>reason</comment>
            <translation>Der Datenträger meldet einen Lese- oder Schreibfehler</translation>
        </message>
        <message>
            <source>Intermediate</source>
            <translation>Geübt</translation>
        </message>
        <message>
            <source>Invalid argument</source>
            <comment>reason</comment>
            <translation>Das System nimmt diesen Namen nicht an</translation>
        </message>
        <message>
            <source>Is a directory</source>
            <comment>reason</comment>
            <translation>Das ist ein Ordner</translation>
        </message>
        <message>
            <source>It costs points, but helps my chances.</source>
            <translation>Das kostet Punkte, erhöht aber meine Chancen.</translation>
        </message>
        <message>
            <source>It costs points, but wins {this} of the time, not {other}.</source>
            <translation>Das kostet Punkte, gewinnt aber zu {this} statt {other}.</translation>
        </message>
        <message>
            <source>It ends once the leader cannot be caught. Points break a tie.</source>
            <translation>Es endet, sobald die Führung uneinholbar ist. Bei Gleichstand zählen die Punkte.</translation>
        </message>
        <message>
            <source>It is already running with the games in {path}, but does not answer. Close that window, or end its process, and try again.</source>
            <translation>Es läuft bereits mit den Partien in {path}, antwortet aber nicht. Schließe das Fenster oder beende seinen Prozess und versuche es noch einmal.</translation>
        </message>
        <message>
            <source>It is the last open row.</source>
            <translation>Es ist das letzte freie Feld.</translation>
        </message>
        <message>
            <source>Its upper row first</source>
            <translation>Erst ins obere Feld</translation>
        </message>
        <message>
            <source>It’ll grow back.</source>
            <translation>Das wächst nach.</translation>
        </message>
        <message>
            <source>It’s the lucky shirt.</source>
            <translation>Das macht das Glückshemd.</translation>
        </message>
        <message>
            <source>I’d quit while ahead, if I knew how.</source>
            <translation>Man soll aufhören, wenn’s am schönsten ist. Nur wie?</translation>
        </message>
        <message>
            <source>I’ve had worse harvests.</source>
            <translation>Hatte schon schlechtere Ernten.</translation>
        </message>
        <message>
            <source>Join the Game</source>
            <translation>Dazukommen</translation>
        </message>
        <message>
            <source>Joker</source>
            <translation>Joker</translation>
        </message>
        <message>
            <source>Joker: the lower rows are full, so these five alike take a zero in an upper row.</source>
            <translation>Joker: Unten ist alles voll, also zählen diese fünf Gleichen in einem oberen Feld 0.</translation>
        </message>
        <message>
            <source>Joker: these five alike may go in any open row, and fit every lower one.</source>
            <translation>Joker: Diese fünf Gleichen dürfen in jedes freie Feld und passen in jedes untere.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in a lower row, where they score in full.</source>
            <translation>Joker: Diese fünf Gleichen müssen in ein unteres Feld und zählen dort voll.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in {row}, because that row is open.</source>
            <translation>Joker: Diese fünf Gleichen müssen ins Feld „{row}“, weil es noch frei ist.</translation>
        </message>
        <message>
            <source>Just you, and your best score.</source>
            <translation>Nur du und dein Rekord.</translation>
        </message>
        <message>
            <source>Keep</source>
            <comment>dice follow</comment>
            <translation>Halte</translation>
        </message>
        <message>
            <source>Keep and Use</source>
            <translation>Behalten und verwenden</translation>
        </message>
        <message>
            <source>Keep four in a run, if they belong to an open straight.</source>
            <translation>Halte vier in Folge, wenn sie zu einer freien Straße gehören.</translation>
        </message>
        <message>
            <source>Keep the day job.</source>
            <translation>Kündige lieber noch nicht.</translation>
        </message>
        <message>
            <source>Keep the highest face whose upper row is open. With no upper row to play for, keep fives and sixes.</source>
            <translation>Halte die höchste Zahl, deren oberes Feld frei ist. Ist oben nichts mehr zu holen, halte Fünfen und Sechsen.</translation>
        </message>
        <message>
            <source>Keep the highest pair of fours or better, if a lower row for two, three or four alike is open.</source>
            <translation>Halte das höchste Paar ab Vierern, wenn ein unteres Feld für zwei, drei oder vier Gleiche frei ist.</translation>
        </message>
        <message>
            <source>Keep the highest pair whose upper row is open, but not ones.</source>
            <translation>Halte das höchste Paar, dessen oberes Feld frei ist, aber keine Einsen.</translation>
        </message>
        <message>
            <source>Keep three or more alike, if their upper row or any lower row for alike dice is open.</source>
            <translation>Halte drei oder mehr Gleiche, wenn ihr oberes Feld oder ein unteres Feld für gleiche Würfel frei ist.</translation>
        </message>
        <message>
            <source>Keep {dice}</source>
            <translation>{dice} halten</translation>
        </message>
        <message>
            <source>Keeping the {dice} as well leaves fewer dice to roll for {row}.</source>
            <translation>Wer auch die {dice} hält, hat weniger Würfel für „{row}“ übrig.</translation>
        </message>
        <message>
            <source>Keeping too few dice</source>
            <translation>Zu wenige Würfel halten</translation>
        </message>
        <message>
            <source>Keeping too many dice</source>
            <translation>Zu viele Würfel halten</translation>
        </message>
        <message>
            <source>Keeping {dice}</source>
            <translation>Das Halten von {dice}</translation>
        </message>
        <message>
            <source>Kept none, rolled {dice}.</source>
            <translation>Hält nichts, würfelt {dice}.</translation>
        </message>
        <message>
            <source>Kept {kept}, rolled {dice}.</source>
            <translation>Hält {kept}, würfelt {dice}.</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>Taste</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Tasten</translation>
        </message>
        <message>
            <source>LEGENDARY!</source>
            <translation>LEGENDÄR!</translation>
        </message>
        <message>
            <source>Large Straight</source>
            <translation>Große Straße</translation>
        </message>
        <message numerus="yes">
            <source>Last %Ln day(s)</source>
            <translation>
                <numerusform>Letzter Tag</numerusform>
                <numerusform>Letzte %Ln Tage</numerusform>
            </translation>
        </message>
        <message>
            <source>Leave Out This &amp;Name</source>
            <translation>Diesen &amp;Namen auslassen</translation>
        </message>
        <message>
            <source>Leave Out This &amp;Tab</source>
            <translation>Dieses &amp;Blatt auslassen</translation>
        </message>
        <message>
            <source>Leave the Game</source>
            <translation>Partie verlassen</translation>
        </message>
        <message numerus="yes">
            <source>Leaving ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Damit endet für {name} eine Serie von %Ln Sieg.</numerusform>
                <numerusform>Damit endet für {name} eine Serie von %Ln Siegen.</numerusform>
            </translation>
        </message>
        <message>
            <source>Left early</source>
            <translation>Verlassen</translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln card(s) with a paper turn, whose dice are unknown.</source>
            <translation>
                <numerusform>Nicht gezählt: %Ln Zettel mit einem Zug ohne bekannte Würfel.</numerusform>
                <numerusform>Nicht gezählt: %Ln Zettel mit einem Zug ohne bekannte Würfel.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln challenge(s), whose dice are fixed.</source>
            <translation>
                <numerusform>Nicht mitgezählt: %Ln Herausforderung, deren Würfel feststehen.</numerusform>
                <numerusform>Nicht mitgezählt: %Ln Herausforderungen, deren Würfel feststehen.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln game(s) with real dice.</source>
            <translation>
                <numerusform>Nicht mitgezählt: %Ln Partie mit echten Würfeln.</numerusform>
                <numerusform>Nicht mitgezählt: %Ln Partien mit echten Würfeln.</numerusform>
            </translation>
        </message>
        <message>
            <source>Let the computers make &amp;remarks</source>
            <translation>Die Computer dürfen &amp;Bemerkungen machen</translation>
        </message>
        <message>
            <source>Let the t&amp;utor speak up before a costly move</source>
            <translation>Der T&amp;utor warnt vor einem teuren Fehler</translation>
        </message>
        <message>
            <source>Level at {points}</source>
            <translation>Gleichauf mit {points}</translation>
        </message>
        <message>
            <source>Level with your friend’s {score}</source>
            <translation>Gleichauf mit der Vorgabe von {score}</translation>
        </message>
        <message>
            <source>Licence text</source>
            <translation>Lizenztext</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Hell</translation>
        </message>
        <message>
            <source>Like the system</source>
            <translation>Wie im System</translation>
        </message>
        <message>
            <source>Like {rules}, but: {differences}.</source>
            <translation>Wie „{rules}“, aber: {differences}.</translation>
        </message>
        <message>
            <source>Log of the game</source>
            <translation>Protokoll der Partie</translation>
        </message>
        <message>
            <source>Look at your card: collect a number that it still needs.</source>
            <translation>Schau auf deinen Zettel: Sammle eine Zahl, die dort noch gebraucht wird.</translation>
        </message>
        <message>
            <source>Loss</source>
            <comment>a result</comment>
            <translation>Niederlage</translation>
        </message>
        <message>
            <source>Losses</source>
            <translation>Niederlagen</translation>
        </message>
        <message>
            <source>Lost by choices</source>
            <translation>Verschenkt</translation>
        </message>
        <message>
            <source>Lost, {own} to {other}</source>
            <translation>Verloren, {own} zu {other}</translation>
        </message>
        <message>
            <source>Lower rows</source>
            <translation>Untere Felder</translation>
        </message>
        <message>
            <source>Lower subtotal</source>
            <translation>Summe unten</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>Glück</translation>
        </message>
        <message>
            <source>Made</source>
            <comment>when a backup was</comment>
            <translation>Angelegt</translation>
        </message>
        <message>
            <source>Man in a turban</source>
            <translation>Mann mit Turban</translation>
        </message>
        <message>
            <source>Margin</source>
            <translation>Abstand</translation>
        </message>
        <message>
            <source>Margin over the best opponent</source>
            <translation>Abstand zum besten Gegner</translation>
        </message>
        <message>
            <source>Mark a die to roll again first, or click a row to score.</source>
            <translation>Markiere erst einen Würfel zum Neuwerfen oder klicke auf ein Feld.</translation>
        </message>
        <message>
            <source>Master</source>
            <translation>Meister</translation>
        </message>
        <message>
            <source>Match</source>
            <translation>Match</translation>
        </message>
        <message>
            <source>Matches</source>
            <translation>Matches</translation>
        </message>
        <message>
            <source>Matching dice</source>
            <translation>Passende Würfel</translation>
        </message>
        <message>
            <source>Measuring the opponents…</source>
            <translation>Die Gegner werden gemessen…</translation>
        </message>
        <message>
            <source>Mend the Result</source>
            <translation>Ergebnis berichtigen</translation>
        </message>
        <message>
            <source>Merge Two People</source>
            <translation>Zwei Personen zusammenlegen</translation>
        </message>
        <message>
            <source>Mistake</source>
            <translation>Fehler</translation>
        </message>
        <message>
            <source>Modern Yacht</source>
            <translation>Modernes Yacht</translation>
        </message>
        <message>
            <source>More players, real dice, house rules</source>
            <translation>Mehr Spieler, echte Würfel, Hausregeln</translation>
        </message>
        <message>
            <source>More tomorrow</source>
            <translation>Morgen geht es weiter</translation>
        </message>
        <message>
            <source>Most points</source>
            <translation>Die meisten Punkte</translation>
        </message>
        <message>
            <source>Most wins</source>
            <translation>Die meisten Siege</translation>
        </message>
        <message>
            <source>Moves, the best first</source>
            <translation>Züge, der beste zuerst</translation>
        </message>
        <message>
            <source>Mute</source>
            <translation>Ton aus</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <source>Name</source>
            <comment>reason</comment>
            <translation>Name</translation>
        </message>
        <message>
            <source>Name and &amp;Portrait…</source>
            <translation>Name und &amp;Porträt…</translation>
        </message>
        <message>
            <source>Name and Portrait</source>
            <translation>Name und Porträt</translation>
        </message>
        <message>
            <source>Name and Portrait…</source>
            <translation>Name und Porträt…</translation>
        </message>
        <message>
            <source>Needs</source>
            <translation>Bedingung</translation>
        </message>
        <message>
            <source>Never in doubt. Mostly.</source>
            <translation>Nie dran gezweifelt. Fast nie.</translation>
        </message>
        <message>
            <source>New Game</source>
            <translation>Neue Partie</translation>
        </message>
        <message>
            <source>New Match</source>
            <translation>Neues Match</translation>
        </message>
        <message>
            <source>New Person</source>
            <translation>Neue Person</translation>
        </message>
        <message>
            <source>New Person…</source>
            <translation>Neue Person…</translation>
        </message>
        <message>
            <source>New people</source>
            <comment>reason</comment>
            <translation>Neue Personen</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Weiter</translation>
        </message>
        <message>
            <source>Next Game</source>
            <translation>Nächste Partie</translation>
        </message>
        <message>
            <source>Next month</source>
            <translation>Nächster Monat</translation>
        </message>
        <message>
            <source>Nice rolling!</source>
            <translation>Sauber gewürfelt!</translation>
        </message>
        <message>
            <source>Nice view from up here.</source>
            <translation>Schöne Aussicht hier oben.</translation>
        </message>
        <message>
            <source>No call for a fuss.</source>
            <translation>Kein Grund zur Aufregung.</translation>
        </message>
        <message>
            <source>No clear change lately: your grade is {grade}.</source>
            <translation>Zuletzt keine klare Änderung: Deine Stufe ist {grade}.</translation>
        </message>
        <message>
            <source>No dice in these games.</source>
            <translation>In diesen Partien wurde nicht gewürfelt.</translation>
        </message>
        <message>
            <source>No dice score {points} here.</source>
            <translation>Kein Wurf bringt hier {points}.</translation>
        </message>
        <message>
            <source>No game has this card: {reason}.</source>
            <translation>Diesen Zettel gibt es in keiner Partie: {reason}.</translation>
        </message>
        <message>
            <source>No game was found. Check the rules and the headings.</source>
            <translation>Keine Partie gefunden. Prüfe die Regeln und die Überschriften.</translation>
        </message>
        <message>
            <source>No games for {name} yet</source>
            <translation>Noch keine Partien von {name}</translation>
        </message>
        <message>
            <source>No games match</source>
            <translation>Keine passenden Partien</translation>
        </message>
        <message>
            <source>No games match the filters.</source>
            <translation>Keine Partie passt zu den Filtern.</translation>
        </message>
        <message>
            <source>No games under these rules</source>
            <translation>Keine Partien mit diesen Regeln</translation>
        </message>
        <message>
            <source>No games yet</source>
            <translation>Noch keine Partien</translation>
        </message>
        <message>
            <source>No joker</source>
            <translation>Kein Joker</translation>
        </message>
        <message>
            <source>No printer was found. You can save a PDF file instead.</source>
            <translation>Es wurde kein Drucker gefunden. Du kannst stattdessen eine PDF-Datei speichern.</translation>
        </message>
        <message>
            <source>No rolls left</source>
            <translation>Kein Wurf mehr</translation>
        </message>
        <message>
            <source>No rolls left. Click a row on either form to score.</source>
            <translation>Kein Wurf mehr. Klicke zum Eintragen auf ein Feld, egal auf welchem Zettel.</translation>
        </message>
        <message>
            <source>No rolls left. Pick a row on the card, then record it.</source>
            <translation>Kein Wurf mehr. Wähle ein Feld auf dem Zettel und trage es ein.</translation>
        </message>
        <message>
            <source>No rolls left. These dice go in {row}: pick it on the card.</source>
            <translation>Kein Wurf mehr. Diese Würfel gehören in „{row}“: Wähle das Feld.</translation>
        </message>
        <message>
            <source>No row has been written yet.</source>
            <translation>Es ist noch nichts eingetragen.</translation>
        </message>
        <message>
            <source>No space left on device</source>
            <comment>reason</comment>
            <translation>Der Datenträger ist voll</translation>
        </message>
        <message>
            <source>No such file or directory</source>
            <comment>reason</comment>
            <translation>Die Datei oder der Ordner existiert nicht</translation>
        </message>
        <message>
            <source>No.</source>
            <comment>a rank</comment>
            <translation>Nr.</translation>
        </message>
        <message>
            <source>No. {place} among {name}’s {games} games. The best is {best}.</source>
            <translation>Platz {place} unter den {games} Partien von {name}. Rekord: {best}.</translation>
        </message>
        <message>
            <source>Nobody</source>
            <translation>Niemand</translation>
        </message>
        <message>
            <source>Nobody (solo games)</source>
            <translation>Niemand (Solopartien)</translation>
        </message>
        <message>
            <source>None</source>
            <comment>no bonus</comment>
            <translation>Keiner</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Not a directory</source>
            <comment>reason</comment>
            <translation>Ein Teil des Pfads ist kein Ordner</translation>
        </message>
        <message>
            <source>Not bad at all.</source>
            <translation>Gar nicht übel.</translation>
        </message>
        <message>
            <source>Not beaten yet</source>
            <translation>Noch nicht besiegt</translation>
        </message>
        <message>
            <source>Not played yet</source>
            <translation>Noch nicht gespielt</translation>
        </message>
        <message>
            <source>Not saved. {cause} You can play on; saving catches up when it can.</source>
            <translation>Nicht gespeichert. {cause} Du kannst weiterspielen; das Speichern wird nachgeholt, sobald es geht.</translation>
        </message>
        <message>
            <source>Not used</source>
            <translation>Nicht verwendet</translation>
        </message>
        <message>
            <source>Not used</source>
            <comment>reason</comment>
            <translation>Nicht verwendet</translation>
        </message>
        <message>
            <source>Noted.</source>
            <translation>Ist vermerkt.</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>Vermerke</translation>
        </message>
        <message>
            <source>Nothing fancy. It seldom is.</source>
            <translation>Nichts Besonderes. Ist es selten.</translation>
        </message>
        <message>
            <source>Nothing is here. A game that you delete waits here until you empty this list.</source>
            <translation>Hier ist nichts. Eine Partie, die du löschst, wartet hier, bis du diese Liste leerst.</translation>
        </message>
        <message>
            <source>Nothing personal. Only arithmetic.</source>
            <translation>Nichts Persönliches. Nur Arithmetik.</translation>
        </message>
        <message>
            <source>Nothing was changed.</source>
            <translation>Es wurde nichts geändert.</translation>
        </message>
        <message>
            <source>Nothing was exported.</source>
            <translation>Es wurde nichts exportiert.</translation>
        </message>
        <message>
            <source>Nothing was imported.</source>
            <translation>Es wurde nichts importiert.</translation>
        </message>
        <message>
            <source>Nothing was saved.</source>
            <translation>Es wurde nichts gespeichert.</translation>
        </message>
        <message>
            <source>Now 1 to 5 hold a die. Press R before you enter the next roll.</source>
            <translation>Jetzt halten 1 bis 5 einen Würfel. Drücke R, bevor du den nächsten Wurf eingibst.</translation>
        </message>
        <message>
            <source>Now you’re playing like me.</source>
            <translation>Jetzt spielst du schon wie ich.</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>OK</translation>
        </message>
        <message>
            <source>Off</source>
            <translation>Aus</translation>
        </message>
        <message>
            <source>On to the next game?</source>
            <translation>Weiter zur nächsten Partie?</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, each further turn that is scored with five alike earns an extra {bonus}.</source>
            <translation>Sobald im Fünferpasch Punkte stehen, bringt jeder weitere Zug, der mit fünf Gleichen eingetragen wird, {bonus} extra.</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, five alike are a joker (but not after a zero):</source>
            <translation>Sobald im Fünferpasch Punkte stehen, sind fünf Gleiche ein Joker (nach einer Null nicht):</translation>
        </message>
        <message>
            <source>Once Five of a Kind is written, even with a zero, five alike are a joker:</source>
            <translation>Sobald der Fünferpasch eingetragen ist, auch mit einer Null, sind fünf Gleiche ein Joker:</translation>
        </message>
        <message>
            <source>One</source>
            <translation>Einer</translation>
        </message>
        <message>
            <source>One Pair</source>
            <translation>Ein Paar</translation>
        </message>
        <message>
            <source>One click on a row, on either form, writes it for the player to move.</source>
            <translation>Ein Klick auf ein Feld, egal auf welchem Zettel, trägt es für den Spieler am Zug ein.</translation>
        </message>
        <message>
            <source>One game a day, against Earl</source>
            <translation>Jeden Tag eine Partie gegen Earl</translation>
        </message>
        <message>
            <source>One is made after every game and every other change. Restoring one adds what the record lacks, and takes nothing away.</source>
            <translation>Nach jeder Partie und jeder anderen Änderung wird eine angelegt. Das Wiederherstellen ergänzt, was dem Archiv fehlt, und nimmt nichts weg.</translation>
        </message>
        <message>
            <source>One more turn and I’d have had you.</source>
            <translation>Noch ein Zug, und ich hätte dich gehabt.</translation>
        </message>
        <message>
            <source>One player or two?

One: {one}
Two: {two}</source>
            <translation>Ein Spieler oder zwei?

Einer: {one}
Zwei: {two}</translation>
        </message>
        <message>
            <source>Ones</source>
            <translation>Einser</translation>
        </message>
        <message>
            <source>Ones to Sixes, added up.</source>
            <translation>Die Summe von Einser bis Sechser.</translation>
        </message>
        <message>
            <source>Only dice that were really thrown count, never held ones. People and computers get their dice from one source, which is not told whose turn it is.</source>
            <translation>Es zählen nur wirklich geworfene Würfel, nie gehaltene. Menschen und Computer bekommen ihre Würfel aus derselben Quelle, und die erfährt nicht, wer am Zug ist.</translation>
        </message>
        <message>
            <source>Only five of a kind can save me.</source>
            <translation>Nur fünf Gleiche können mich retten.</translation>
        </message>
        <message>
            <source>Only the row just written can be taken back.</source>
            <translation>Nur der letzte Eintrag lässt sich zurücknehmen.</translation>
        </message>
        <message>
            <source>Only the totals are kept, as another card of the game has no rows</source>
            <comment>reason</comment>
            <translation>Nur die Summen bleiben, da ein anderer Zettel der Partie keine Felder hat</translation>
        </message>
        <message>
            <source>Only the totals of this game are known.</source>
            <translation>Von dieser Partie sind nur die Summen bekannt.</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Öffnen</translation>
        </message>
        <message>
            <source>Open Rules</source>
            <translation>Regeln öffnen</translation>
        </message>
        <message>
            <source>Open a File…</source>
            <translation>Datei öffnen…</translation>
        </message>
        <message>
            <source>Operation not permitted</source>
            <comment>reason</comment>
            <translation>Das System erlaubt das nicht</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>Gegner</translation>
        </message>
        <message>
            <source>Opponents</source>
            <translation>Gegner</translation>
        </message>
        <message>
            <source>Orange</source>
            <translation>Orange</translation>
        </message>
        <message>
            <source>Other copy, {date}</source>
            <translation>Andere Fassung, {date}</translation>
        </message>
        <message>
            <source>Other rules are called {name}. Choose another name.</source>
            <translation>Andere Regeln heißen schon „{name}“. Wähle einen anderen Namen.</translation>
        </message>
        <message>
            <source>Otherwise they go in any open lower row, and score as if they fitted it.</source>
            <translation>Sonst kommen sie in ein beliebiges freies unteres Feld und zählen, als würden sie passen.</translation>
        </message>
        <message>
            <source>Our rules</source>
            <translation>Unsere Regeln</translation>
        </message>
        <message>
            <source>Overlooking an upper row</source>
            <translation>Ein oberes Feld übersehen</translation>
        </message>
        <message>
            <source>Overlooking pairs</source>
            <translation>Paare übersehen</translation>
        </message>
        <message>
            <source>Overlooking straights</source>
            <translation>Straßen übersehen</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Übersicht</translation>
        </message>
        <message>
            <source>Owl</source>
            <translation>Eule</translation>
        </message>
        <message>
            <source>P&amp;ractise These</source>
            <translation>Diese &amp;üben</translation>
        </message>
        <message>
            <source>Par</source>
            <translation>Soll</translation>
        </message>
        <message>
            <source>Passed over, as being no card</source>
            <comment>reason</comment>
            <translation>Übergangen, da kein Zettel</translation>
        </message>
        <message>
            <source>Passed over, as being of other rules</source>
            <comment>reason</comment>
            <translation>Übergangen, da nach anderen Regeln</translation>
        </message>
        <message>
            <source>Past your best of {best}!</source>
            <translation>Rekord von {best} übertroffen!</translation>
        </message>
        <message>
            <source>Paste a friend’s line, or type any code</source>
            <translation>Füge eine geteilte Zeile ein oder tippe einen beliebigen Code</translation>
        </message>
        <message>
            <source>Paste this line into the game to play the same dice.</source>
            <translation>Füge diese Zeile im Spiel ein, um dieselben Würfel zu spielen.</translation>
        </message>
        <message>
            <source>People</source>
            <translation>Personen</translation>
        </message>
        <message>
            <source>People…</source>
            <translation>Personen…</translation>
        </message>
        <message>
            <source>Perfect play</source>
            <translation>Perfektes Spiel</translation>
        </message>
        <message>
            <source>Perfect play would average</source>
            <translation>Perfektes Spiel ergäbe im Schnitt</translation>
        </message>
        <message>
            <source>Period</source>
            <translation>Zeitraum</translation>
        </message>
        <message>
            <source>Permission denied</source>
            <comment>reason</comment>
            <translation>Dir fehlt die Berechtigung</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Person</translation>
        </message>
        <message>
            <source>Personal best!</source>
            <translation>Persönlicher Rekord!</translation>
        </message>
        <message>
            <source>Pick a row first: click it, or use Up and Down.</source>
            <translation>Wähle zuerst ein Feld, per Klick oder mit den Pfeiltasten.</translation>
        </message>
        <message>
            <source>Pick a row on the card, then record it.</source>
            <translation>Wähle ein Feld auf dem Zettel und trage es ein.</translation>
        </message>
        <message>
            <source>Pick an open row and record the score. Dice that do not fit the row score 0, and a written row is final.</source>
            <translation>Wähle ein freies Feld und trage die Punkte ein. Passen die Würfel nicht zum Feld, zählen sie 0, und jeder Eintrag ist endgültig.</translation>
        </message>
        <message>
            <source>Pick the previous or next row</source>
            <translation>Das vorige oder nächste Feld wählen</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>Rosa</translation>
        </message>
        <message>
            <source>Plain</source>
            <translation>Einfach</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>Spielen</translation>
        </message>
        <message>
            <source>Play &amp;sounds</source>
            <translation>Tö&amp;ne abspielen</translation>
        </message>
        <message>
            <source>Play Again</source>
            <translation>Noch einmal</translation>
        </message>
        <message>
            <source>Play Anyway</source>
            <translation>Trotzdem spielen</translation>
        </message>
        <message>
            <source>Play This Challenge</source>
            <translation>Diese Herausforderung spielen</translation>
        </message>
        <message>
            <source>Play again?</source>
            <translation>Noch eine Partie?</translation>
        </message>
        <message>
            <source>Play against {name}</source>
            <translation>Gegen {name} spielen</translation>
        </message>
        <message>
            <source>Played. See the calendar</source>
            <translation>Gespielt. Zum Kalender</translation>
        </message>
        <message>
            <source>Played: {move}</source>
            <translation>Gespielt: {move}</translation>
        </message>
        <message>
            <source>Player</source>
            <translation>Spieler</translation>
        </message>
        <message>
            <source>Player {number}</source>
            <translation>Spieler {number}</translation>
        </message>
        <message>
            <source>Players</source>
            <translation>Spieler</translation>
        </message>
        <message>
            <source>Playing on</source>
            <translation>Weiterspielen</translation>
        </message>
        <message>
            <source>Plays for the most points.</source>
            <translation>Spielt auf die meisten Punkte.</translation>
        </message>
        <message>
            <source>Point at a figure, or reach it with Tab, to see what it counts.</source>
            <translation>Zeige auf eine Zahl oder springe mit Tab zu ihr, um zu sehen, was sie zählt.</translation>
        </message>
        <message>
            <source>Points</source>
            <translation>Punkte</translation>
        </message>
        <message>
            <source>Points a game</source>
            <translation>Punkte je Partie</translation>
        </message>
        <message>
            <source>Points added</source>
            <translation>Zusatzpunkte</translation>
        </message>
        <message>
            <source>Points lost per game</source>
            <translation>Verlust pro Partie</translation>
        </message>
        <message>
            <source>Points needed for the upper bonus</source>
            <translation>Nötige Punkte für den oberen Bonus</translation>
        </message>
        <message>
            <source>Portrait</source>
            <translation>Porträt</translation>
        </message>
        <message>
            <source>Position in the game</source>
            <translation>Stelle in der Partie</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>Training</translation>
        </message>
        <message>
            <source>Practice cannot begin</source>
            <translation>Das Training kann nicht beginnen</translation>
        </message>
        <message numerus="yes">
            <source>Practice · %Ln due</source>
            <translation>
                <numerusform>Training · %Ln fällig</numerusform>
                <numerusform>Training · %Ln fällig</numerusform>
            </translation>
        </message>
        <message>
            <source>Practice · done</source>
            <translation>Training · erledigt</translation>
        </message>
        <message>
            <source>Practice: {name}, {rules}</source>
            <translation>Training: {name}, {rules}</translation>
        </message>
        <message>
            <source>Practise…</source>
            <translation>Üben…</translation>
        </message>
        <message>
            <source>Preferences</source>
            <translation>Einstellungen</translation>
        </message>
        <message>
            <source>Press Enter to write it.</source>
            <translation>Drücke Enter zum Eintragen.</translation>
        </message>
        <message>
            <source>Press P to play it anyway, H to see the better move, or Esc.</source>
            <translation>Drücke P, um trotzdem so zu spielen, H für den besseren Zug, oder Esc.</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>Vorschau</translation>
        </message>
        <message>
            <source>Previous month</source>
            <translation>Voriger Monat</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>Drucken</translation>
        </message>
        <message>
            <source>Print Car&amp;ds…</source>
            <translation>Zettel &amp;drucken…</translation>
        </message>
        <message>
            <source>Print Cards</source>
            <translation>Zettel drucken</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>Drucken…</translation>
        </message>
        <message>
            <source>Problem {number} of {count}</source>
            <translation>Aufgabe {number} von {count}</translation>
        </message>
        <message>
            <source>Pure accident, I promise.</source>
            <translation>Reines Versehen, ehrlich.</translation>
        </message>
        <message>
            <source>Purple</source>
            <translation>Lila</translation>
        </message>
        <message>
            <source>Put a zero only where you expect the least later on.</source>
            <translation>Trag eine Null nur dort ein, wo du später am wenigsten erwartest.</translation>
        </message>
        <message>
            <source>Put a zero where you expect least: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Streiche, wo du am wenigsten erwartest: Ein Zug auf „{row}“ bringt im Schnitt {points}, einer auf „{other_row}“ {other_points}.</translation>
        </message>
        <message>
            <source>Quit. The game resumes at the next start.</source>
            <translation>Beenden. Die Partie geht beim nächsten Start weiter.</translation>
        </message>
        <message>
            <source>Quit? The game will be here when you come back.</source>
            <translation>Beenden? Die Partie wartet hier auf dich.</translation>
        </message>
        <message>
            <source>RETIRE!</source>
            <translation>AB IN RENTE!</translation>
        </message>
        <message>
            <source>Rabbit</source>
            <translation>Kaninchen</translation>
        </message>
        <message>
            <source>Re&amp;cord Score</source>
            <translation>&amp;Eintragen</translation>
        </message>
        <message>
            <source>Reach {target} in Ones to Sixes for a bonus of {bonus}.</source>
            <translation>Erreiche oben {target} Punkte für einen Bonus von {bonus}.</translation>
        </message>
        <message>
            <source>Read the cards</source>
            <translation>Die Zettel lesen</translation>
        </message>
        <message>
            <source>Read-only file system</source>
            <comment>reason</comment>
            <translation>Der Datenträger ist schreibgeschützt</translation>
        </message>
        <message>
            <source>Reading score sheets…</source>
            <translation>Spielzettel werden gelesen …</translation>
        </message>
        <message>
            <source>Real dice</source>
            <translation>Echte Würfel</translation>
        </message>
        <message>
            <source>Real dice in seat {number}</source>
            <translation>Echte Würfel auf Platz {number}</translation>
        </message>
        <message>
            <source>Real dice: correct the cell in focus, or the latest</source>
            <translation>Echte Würfel: das gewählte oder das letzte Feld korrigieren</translation>
        </message>
        <message>
            <source>Real dice: enter a face. After Up or Down, digits are the points.</source>
            <translation>Echte Würfel: Augenzahl eingeben. Nach Hoch oder Runter sind Ziffern die Punkte.</translation>
        </message>
        <message>
            <source>Real dice: take away the last face</source>
            <translation>Echte Würfel: letzten Würfel wegnehmen</translation>
        </message>
        <message>
            <source>Record</source>
            <comment>a best performance</comment>
            <translation>Rekord</translation>
        </message>
        <message>
            <source>Record Score</source>
            <translation>Eintragen</translation>
        </message>
        <message>
            <source>Record against each opponent</source>
            <translation>Bilanz gegen jeden Gegner</translation>
        </message>
        <message>
            <source>Record the score in the first open row: the card is written from top to bottom. Dice that do not fit the row score 0.</source>
            <translation>Trage die Punkte ins erste freie Feld ein: Der Zettel wird von oben nach unten gefüllt. Würfel, die nicht zum Feld passen, zählen 0.</translation>
        </message>
        <message>
            <source>Record the score, or press the focused button</source>
            <translation>Die Punkte eintragen oder die Schaltfläche mit dem Fokus drücken</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Rekorde</translation>
        </message>
        <message>
            <source>Rematch</source>
            <translation>Revanche</translation>
        </message>
        <message>
            <source>Rematches keep a running tally.</source>
            <translation>Bei Revanchen wird mitgezählt.</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Entfernt</translation>
        </message>
        <message>
            <source>Removed Games</source>
            <translation>Entfernte Partien</translation>
        </message>
        <message>
            <source>Res&amp;tart…</source>
            <translation>Neu s&amp;tarten…</translation>
        </message>
        <message>
            <source>Reset the Filters</source>
            <translation>Filter zurücksetzen</translation>
        </message>
        <message>
            <source>Restart with the same players</source>
            <translation>Mit denselben Spielern neu starten</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>Ergebnis</translation>
        </message>
        <message>
            <source>Retry</source>
            <translation>Erneut versuchen</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>Analyse</translation>
        </message>
        <message>
            <source>Review of the Game of {date}</source>
            <translation>Analyse der Partie vom {date}</translation>
        </message>
        <message>
            <source>Right! {move}.</source>
            <translation>Richtig! {move}.</translation>
        </message>
        <message>
            <source>Roll</source>
            <translation>Würfeln</translation>
        </message>
        <message>
            <source>Roll all five</source>
            <translation>Alle neu werfen</translation>
        </message>
        <message>
            <source>Roll all five dice.</source>
            <translation>Wirf alle fünf Würfel.</translation>
        </message>
        <message>
            <source>Roll on: that brings {points} on average this turn, against {other_points} now.</source>
            <translation>Würfle weiter: Das bringt in diesem Zug im Schnitt {points} statt jetzt {other_points}.</translation>
        </message>
        <message>
            <source>Roll the dice first.</source>
            <translation>Erst würfeln.</translation>
        </message>
        <message>
            <source>Rolled:</source>
            <translation>Wurf:</translation>
        </message>
        <message>
            <source>Rolling all five</source>
            <translation>Alle fünf zu würfeln</translation>
        </message>
        <message>
            <source>Rolling good dice away</source>
            <translation>Gute Würfel verspielen</translation>
        </message>
        <message>
            <source>Rolls in a turn</source>
            <translation>Würfe pro Zug</translation>
        </message>
        <message>
            <source>Rolls left</source>
            <translation>Übrige Würfe</translation>
        </message>
        <message>
            <source>Round</source>
            <translation>Runde</translation>
        </message>
        <message>
            <source>Round {round} of {rounds}</source>
            <translation>Runde {round} von {rounds}</translation>
        </message>
        <message>
            <source>Row</source>
            <translation>Feld</translation>
        </message>
        <message>
            <source>Rubbed out for {name}: {score}.</source>
            <translation>Ausradiert für {name}: {score}.</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>Regeln</translation>
        </message>
        <message>
            <source>Rules and Keys</source>
            <translation>Regeln und Tasten</translation>
        </message>
        <message>
            <source>Rules file</source>
            <translation>Regeldatei</translation>
        </message>
        <message>
            <source>Rules of Th&amp;umb</source>
            <translation>&amp;Faustregeln</translation>
        </message>
        <message>
            <source>Rules of Thumb</source>
            <translation>Faustregeln</translation>
        </message>
        <message>
            <source>Rules of thumb: {name}</source>
            <translation>Faustregeln: {name}</translation>
        </message>
        <message>
            <source>Rules: {name}</source>
            <translation>Regeln: {name}</translation>
        </message>
        <message>
            <source>S&amp;kip Animation</source>
            <translation>&amp;Animation überspringen</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Speichern</translation>
        </message>
        <message>
            <source>Save Chance for a roll that would hurt in every other row.</source>
            <translation>Spar „Chance“ für einen Wurf, der in jedem anderen Feld wehtäte.</translation>
        </message>
        <message>
            <source>Save Rules</source>
            <translation>Regeln speichern</translation>
        </message>
        <message>
            <source>Save as PDF</source>
            <translation>Als PDF speichern</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>Als PDF speichern…</translation>
        </message>
        <message>
            <source>Save to a File…</source>
            <translation>In Datei speichern…</translation>
        </message>
        <message>
            <source>Save upper rows for three or more dice, the high rows above all.</source>
            <translation>Spar obere Felder für drei oder mehr Würfel, vor allem die hohen.</translation>
        </message>
        <message>
            <source>Save {row} for higher dice: it pays {points} now, and can pay {other_points}.</source>
            <translation>Spare „{row}“ für höhere Würfel auf: Jetzt gibt es {points}, möglich sind {other_points}.</translation>
        </message>
        <message>
            <source>Saved as {file}.</source>
            <translation>Gespeichert als {file}.</translation>
        </message>
        <message>
            <source>Saved as {path}</source>
            <translation>Gespeichert als {path}</translation>
        </message>
        <message>
            <source>Saved for {day}. {result} Enter the next, or close.</source>
            <translation>Gespeichert für den {day}. {result} Trage das nächste ein, oder schließe.</translation>
        </message>
        <message>
            <source>Saves everything in one file, to keep or to take elsewhere.</source>
            <translation>Speichert alles in einer Datei, zum Aufheben oder Mitnehmen.</translation>
        </message>
        <message>
            <source>Saves the points of every card, without the dice.</source>
            <translation>Speichert die Punkte aller Zettel, ohne die Würfel.</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>Punkte</translation>
        </message>
        <message>
            <source>Score form of {name}</source>
            <translation>Spielzettel von {name}</translation>
        </message>
        <message>
            <source>Score {row}</source>
            <translation>„{row}“ eintragen</translation>
        </message>
        <message>
            <source>Score, in bands of {width}</source>
            <translation>Punkte, in Stufen von {width}</translation>
        </message>
        <message>
            <source>Scorecard</source>
            <translation>Spielzettel</translation>
        </message>
        <message>
            <source>Scores</source>
            <translation>Punkte</translation>
        </message>
        <message>
            <source>Seat at least one player.</source>
            <translation>Besetze mindestens einen Platz.</translation>
        </message>
        <message>
            <source>Seat {number}</source>
            <translation>Platz {number}</translation>
        </message>
        <message>
            <source>Seen before</source>
            <translation>Schon einmal gesehen</translation>
        </message>
        <message>
            <source>Set a Table</source>
            <translation>Tisch einrichten</translation>
        </message>
        <message>
            <source>Set up a position</source>
            <translation>Stellung aufbauen</translation>
        </message>
        <message>
            <source>Share of full cards</source>
            <translation>Anteil der vollen Zettel</translation>
        </message>
        <message>
            <source>Show</source>
            <comment>an example</comment>
            <translation>Zeigen</translation>
        </message>
        <message>
            <source>Show Me</source>
            <translation>Zeig es mir</translation>
        </message>
        <message>
            <source>Show Position</source>
            <translation>Stellung zeigen</translation>
        </message>
        <message>
            <source>Show {rules}</source>
            <translation>„{rules}“ zeigen</translation>
        </message>
        <message>
            <source>Show “{title}” as a table</source>
            <translation>„{title}“ als Tabelle zeigen</translation>
        </message>
        <message>
            <source>Sixes</source>
            <translation>Sechser</translation>
        </message>
        <message>
            <source>Skip Animation</source>
            <translation>Überspringen</translation>
        </message>
        <message numerus="yes">
            <source>Skipped %Ln game(s) that the record already holds.</source>
            <translation>
                <numerusform>%Ln Partie übersprungen, die schon im Archiv ist.</numerusform>
                <numerusform>%Ln Partien übersprungen, die schon im Archiv sind.</numerusform>
            </translation>
        </message>
        <message>
            <source>Skipped, as the file has the same game twice</source>
            <comment>reason</comment>
            <translation>Übersprungen, da die Datei dieselbe Partie zweimal enthält</translation>
        </message>
        <message>
            <source>Skipped, with the rest of its game, for an empty cell that no total confirms</source>
            <comment>reason</comment>
            <translation>Mit der ganzen Partie übersprungen, wegen eines leeren Felds, das keine Summe bestätigt</translation>
        </message>
        <message>
            <source>Slow</source>
            <translation>Langsam</translation>
        </message>
        <message>
            <source>Slow tractor, same road.</source>
            <translation>Auch ein Traktor kommt ans Ziel.</translation>
        </message>
        <message>
            <source>Small Straight</source>
            <translation>Kleine Straße</translation>
        </message>
        <message>
            <source>So close. Spiritually.</source>
            <translation>Ganz knapp. Gefühlt.</translation>
        </message>
        <message>
            <source>Solo</source>
            <translation>Solo</translation>
        </message>
        <message>
            <source>Somebody take a picture.</source>
            <translation>Mach mal einer ein Foto.</translation>
        </message>
        <message>
            <source>Someone without games can be removed. Anyone else can be hidden from the lists.</source>
            <translation>Wer keine Partien hat, lässt sich entfernen. Alle anderen lassen sich in den Listen ausblenden.</translation>
        </message>
        <message>
            <source>Something unexpected went wrong. The game goes on from the last move.</source>
            <translation>Etwas ist unerwartet schiefgegangen. Die Partie geht beim letzten Stand weiter.</translation>
        </message>
        <message>
            <source>Sort the &amp;dice after each roll</source>
            <translation>&amp;Würfel nach jedem Wurf sortieren</translation>
        </message>
        <message>
            <source>Sow early, reap later.</source>
            <translation>Früh säen, später ernten.</translation>
        </message>
        <message>
            <source>Space sorts by the current column.</source>
            <translation>Die Leertaste sortiert nach der aktuellen Spalte.</translation>
        </message>
        <message>
            <source>Spend a cheap row on poor dice: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Gib für schlechte Würfel ein billiges Feld her: Ein Zug auf „{row}“ bringt im Schnitt {points}, einer auf „{other_row}“ {other_points}.</translation>
        </message>
        <message>
            <source>Spending Chance too soon</source>
            <translation>„Chance“ zu früh nutzen</translation>
        </message>
        <message>
            <source>Spreadsheet</source>
            <translation>Tabelle</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>Standard</translation>
        </message>
        <message>
            <source>Standings</source>
            <translation>Tabelle</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a replay</comment>
            <translation>Anfang</translation>
        </message>
        <message>
            <source>Start Game</source>
            <translation>Partie starten</translation>
        </message>
        <message>
            <source>Start Match</source>
            <translation>Match starten</translation>
        </message>
        <message>
            <source>Start from</source>
            <translation>Ausgehen von</translation>
        </message>
        <message>
            <source>Started</source>
            <translation>Beginn</translation>
        </message>
        <message>
            <source>Statistics</source>
            <translation>Statistik</translation>
        </message>
        <message>
            <source>Steady. Builds the upper section first.</source>
            <translation>Bedächtig. Füllt zuerst den oberen Teil.</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Stopp</translation>
        </message>
        <message>
            <source>Stop at a full house if its row is open, unless the three are fours or higher and their upper row is open.</source>
            <translation>Hör bei einem Full House auf, wenn sein Feld frei ist, außer die drei sind Vierer oder höher und ihr oberes Feld ist frei.</translation>
        </message>
        <message>
            <source>Stop at five alike or five in a run, if they can still score as such.</source>
            <translation>Hör bei fünf Gleichen oder fünf in Folge auf, wenn sie noch als solche zählen.</translation>
        </message>
        <message>
            <source>Stopping early</source>
            <translation>Zu früh aufhören</translation>
        </message>
        <message>
            <source>Straight as a fence line.</source>
            <translation>Gerade wie eine Ackerfurche.</translation>
        </message>
        <message>
            <source>T&amp;heme:</source>
            <translation>&amp;Design:</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Tisch</translation>
        </message>
        <message>
            <source>Table</source>
            <comment>of numbers</comment>
            <translation>Tabelle</translation>
        </message>
        <message>
            <source>Tabletop</source>
            <translation>Tischspiel</translation>
        </message>
        <message>
            <source>Take &amp;Back</source>
            <translation>&amp;Zurücknehmen</translation>
        </message>
        <message>
            <source>Take Back</source>
            <translation>Zurücknehmen</translation>
        </message>
        <message>
            <source>Take away the last face</source>
            <translation>Letzten Würfel wegnehmen</translation>
        </message>
        <message>
            <source>Take back a row, where the table allows it</source>
            <translation>Eintrag zurücknehmen, wenn der Tisch es erlaubt</translation>
        </message>
        <message>
            <source>Take turns at this keyboard.</source>
            <translation>Abwechselnd an dieser Tastatur.</translation>
        </message>
        <message>
            <source>Take {row} while you have it: a whole turn makes it only {odds}.</source>
            <translation>Nimm „{row}“, solange es daliegt: Ein ganzer Zug schafft es nur {odds}.</translation>
        </message>
        <message>
            <source>Taken for a solo game</source>
            <comment>reason</comment>
            <translation>Als Einzelpartie gewertet</translation>
        </message>
        <message>
            <source>Taking over your games from the earlier version. You can play meanwhile.</source>
            <translation>Deine Partien aus der früheren Version werden übernommen. Du kannst währenddessen spielen.</translation>
        </message>
        <message>
            <source>Teenager with headphones</source>
            <translation>Teenager mit Kopfhörern</translation>
        </message>
        <message>
            <source>That name cannot be stored. Choose another.</source>
            <translation>Dieser Name lässt sich nicht speichern. Wähle einen anderen.</translation>
        </message>
        <message>
            <source>That person gets all the games. This cannot be undone.</source>
            <translation>Diese Person bekommt alle Partien. Das lässt sich nicht rückgängig machen.</translation>
        </message>
        <message>
            <source>That row is already written. Pick an open one.</source>
            <translation>Dieses Feld ist schon ausgefüllt. Wähle ein freies.</translation>
        </message>
        <message>
            <source>That will not do: {why}.</source>
            <translation>Das geht nicht: {why}.</translation>
        </message>
        <message>
            <source>That’ll hold.</source>
            <translation>Das hält.</translation>
        </message>
        <message>
            <source>That’s the roof on. Now the rest of the house.</source>
            <translation>Das Dach ist drauf. Jetzt der Rest vom Haus.</translation>
        </message>
        <message>
            <source>That’s what I call an investment.</source>
            <translation>So was nenne ich eine Investition.</translation>
        </message>
        <message>
            <source>The 1990 Table</source>
            <translation>Der Tisch von 1990</translation>
        </message>
        <message>
            <source>The 1990 table is for one or two, without real dice.</source>
            <translation>Der Tisch von 1990 ist für einen oder zwei, ohne echte Würfel.</translation>
        </message>
        <message>
            <source>The American boxed game: jokers even after a zero.</source>
            <translation>Das amerikanische Schachtelspiel: Joker auch nach einer Null.</translation>
        </message>
        <message>
            <source>The American game: 13 rows, with jokers and an extra bonus.</source>
            <translation>Das amerikanische Spiel: 13 Felder, mit Jokern und Extrabonus.</translation>
        </message>
        <message>
            <source>The GO arrow stands on the side of the player to move. Click it to roll.</source>
            <translation>Der GO-Pfeil steht auf der Seite des Spielers, der am Zug ist. Klicke ihn an, um zu würfeln.</translation>
        </message>
        <message>
            <source>The German game: 13 rows, without jokers or an extra bonus.</source>
            <translation>Das deutsche Spiel: 13 Felder, ohne Joker und Extrabonus.</translation>
        </message>
        <message>
            <source>The Nordic game, written from top to bottom.</source>
            <translation>Das nordische Spiel, von oben nach unten eingetragen.</translation>
        </message>
        <message>
            <source>The Nordic game: 15 rows, with pairs and a bonus of 50.</source>
            <translation>Das nordische Spiel: 15 Felder, mit Paaren und 50 als Bonus.</translation>
        </message>
        <message>
            <source>The account is closed.</source>
            <translation>Das Konto ist geschlossen.</translation>
        </message>
        <message>
            <source>The backup of {date} has been restored. Games that you deleted after that may be back.</source>
            <translation>Die Sicherung vom {date} wurde wiederhergestellt. Partien, die du danach gelöscht hast, sind vielleicht wieder da.</translation>
        </message>
        <message>
            <source>The best play came from {best}, and {lucky} had the most luck.</source>
            <translation>Das beste Spiel kam von {best}, und {lucky} hatte am meisten Glück.</translation>
        </message>
        <message>
            <source>The books balance.</source>
            <translation>Die Bilanz stimmt.</translation>
        </message>
        <message>
            <source>The card cannot win this game, but {name} stays in the match.</source>
            <translation>Der Zettel kann diese Partie nicht gewinnen, aber {name} bleibt im Match.</translation>
        </message>
        <message>
            <source>The chances up to round {round} are estimates.</source>
            <translation>Die Chancen bis Runde {round} sind geschätzt.</translation>
        </message>
        <message>
            <source>The coach found no bad habit in your latest games.</source>
            <translation>Der Coach hat in deinen letzten Partien keine schlechte Angewohnheit gefunden.</translation>
        </message>
        <message>
            <source>The coach found no mistake.</source>
            <translation>Der Coach hat keinen Fehler gefunden.</translation>
        </message>
        <message>
            <source>The coach goes through each full card once its game ends.</source>
            <translation>Der Coach geht jeden vollen Zettel durch, sobald die Partie zu Ende ist.</translation>
        </message>
        <message>
            <source>The coach is going through the game…</source>
            <translation>Der Coach geht die Partie durch…</translation>
        </message>
        <message>
            <source>The coach is going through your games: {share}</source>
            <translation>Der Coach geht deine Partien durch: {share}</translation>
        </message>
        <message>
            <source>The coach is looking at your latest games.</source>
            <translation>Der Coach sieht sich deine letzten Partien an.</translation>
        </message>
        <message>
            <source>The coach is working out the odds…</source>
            <translation>Der Coach berechnet die Chancen…</translation>
        </message>
        <message>
            <source>The coach would choose this die.</source>
            <translation>Der Coach würde diesen Würfel wählen.</translation>
        </message>
        <message>
            <source>The coach’s findings cannot be saved.</source>
            <translation>Die Ergebnisse des Coachs können nicht gespeichert werden.</translation>
        </message>
        <message>
            <source>The course of the game</source>
            <translation>Der Verlauf der Partie</translation>
        </message>
        <message>
            <source>The damaged file is kept as {path}</source>
            <translation>Die beschädigte Datei bleibt erhalten als {path}</translation>
        </message>
        <message>
            <source>The decision was sound. The dice were not.</source>
            <translation>Die Entscheidung war korrekt. Die Würfel nicht.</translation>
        </message>
        <message>
            <source>The details are in {path}</source>
            <translation>Die Einzelheiten stehen in {path}</translation>
        </message>
        <message>
            <source>The dice gave {luck} points less than usual, and choices cost {lost}.</source>
            <translation>Die Würfel brachten {luck} Punkte weniger als üblich, die Entscheidungen kosteten {lost}.</translation>
        </message>
        <message>
            <source>The dice gave {luck} points more than usual, and choices cost {lost}.</source>
            <translation>Die Würfel brachten {luck} Punkte mehr als üblich, die Entscheidungen kosteten {lost}.</translation>
        </message>
        <message>
            <source>The dice show {dice}</source>
            <translation>Die Würfel zeigen {dice}</translation>
        </message>
        <message>
            <source>The dice that show {face}, added up</source>
            <translation>Summe der Würfel mit einer {face}</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>Der Datenträger ist voll.</translation>
        </message>
        <message>
            <source>The expected points given up against the best moves, added up.</source>
            <translation>Die Summe der erwarteten Punkte, die gegenüber der jeweils besten Wahl verschenkt wurden.</translation>
        </message>
        <message numerus="yes">
            <source>The file also has %Ln game(s) that you deleted here.</source>
            <translation>
                <numerusform>Die Datei enthält auch %Ln Partie, die du hier gelöscht hast.</numerusform>
                <numerusform>Die Datei enthält auch %Ln Partien, die du hier gelöscht hast.</numerusform>
            </translation>
        </message>
        <message>
            <source>The file holds no games.</source>
            <translation>Die Datei enthält keine Partien.</translation>
        </message>
        <message>
            <source>The file holds only the games that were not saved.</source>
            <translation>Die Datei enthält nur die Partien, die nicht gespeichert wurden.</translation>
        </message>
        <message>
            <source>The game has been put right.</source>
            <translation>Die Partie wurde berichtigt.</translation>
        </message>
        <message>
            <source>The game in progress could not be shown, and has been put aside.</source>
            <translation>Die laufende Partie konnte nicht angezeigt werden und wurde beiseitegelegt.</translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>Die Partie ist zu Ende.</translation>
        </message>
        <message>
            <source>The game of {date}</source>
            <translation>Die Partie vom {date}</translation>
        </message>
        <message>
            <source>The game was abandoned here.</source>
            <translation>Hier wurde die Partie aufgegeben.</translation>
        </message>
        <message>
            <source>The game was not finished.</source>
            <translation>Die Partie wurde nicht zu Ende gespielt.</translation>
        </message>
        <message>
            <source>The highest total on a full card, even if the game was then abandoned.</source>
            <translation>Die höchste Punktzahl auf einem vollen Zettel, auch wenn die Partie danach aufgegeben wurde.</translation>
        </message>
        <message>
            <source>The highest total wins. F1 shows the rules.</source>
            <translation>Die meisten Punkte gewinnen. F1 zeigt die Regeln.</translation>
        </message>
        <message>
            <source>The joker rule leaves no choice.</source>
            <translation>Die Jokerregel lässt keine Wahl.</translation>
        </message>
        <message>
            <source>The last change was undone.</source>
            <translation>Die letzte Änderung wurde rückgängig gemacht.</translation>
        </message>
        <message>
            <source>The lower rows, added up.</source>
            <translation>Die Summe der unteren Felder.</translation>
        </message>
        <message>
            <source>The match after game {game} of {games}</source>
            <translation>Das Match nach Partie {game} von {games}</translation>
        </message>
        <message>
            <source>The match goes on without {name}.</source>
            <translation>Das Match geht ohne {name} weiter.</translation>
        </message>
        <message>
            <source>The match goes to</source>
            <translation>Das Match entscheiden</translation>
        </message>
        <message>
            <source>The match is a draw between {name}.</source>
            <translation>Das Match endet unentschieden zwischen {name}.</translation>
        </message>
        <message>
            <source>The mean total of the full cards, even if the game was then abandoned.</source>
            <translation>Die mittlere Punktzahl der vollen Zettel, auch wenn die Partie danach aufgegeben wurde.</translation>
        </message>
        <message>
            <source>The old Yacht game: 12 rows, and no bonuses.</source>
            <translation>Das alte Yacht-Spiel: 12 Felder, keine Boni.</translation>
        </message>
        <message>
            <source>The opponents, the coach and the statistics all follow these rules.</source>
            <translation>Gegner, Coach und Statistik folgen diesen Regeln.</translation>
        </message>
        <message>
            <source>The program’s dice</source>
            <translation>Programmwürfel</translation>
        </message>
        <message>
            <source>The record cannot be read or written.</source>
            <translation>Das Archiv kann nicht gelesen oder geschrieben werden.</translation>
        </message>
        <message numerus="yes">
            <source>The record had lost %Ln game(s). Its backups have supplied what was missing.</source>
            <translation>
                <numerusform>Im Archiv fehlte %Ln Partie. Sie wurde aus den Sicherungen zurückgeholt.</numerusform>
                <numerusform>Im Archiv fehlten %Ln Partien. Sie wurden aus den Sicherungen zurückgeholt.</numerusform>
            </translation>
        </message>
        <message>
            <source>The record has disappeared.</source>
            <translation>Das Archiv ist verschwunden.</translation>
        </message>
        <message>
            <source>The record is busy, perhaps with an import.</source>
            <translation>Das Archiv ist gerade belegt, vielleicht durch einen Import.</translation>
        </message>
        <message>
            <source>The record is damaged.</source>
            <translation>Das Archiv ist beschädigt.</translation>
        </message>
        <message>
            <source>The record is from a newer Five of a Kind, and is left untouched.</source>
            <translation>Das Archiv stammt aus einer neueren Version von Five of a Kind und bleibt unangetastet.</translation>
        </message>
        <message>
            <source>The record lacks games that its backups hold.</source>
            <translation>Im Archiv fehlen Partien, die in seinen Sicherungen stehen.</translation>
        </message>
        <message>
            <source>The record of your games had disappeared.</source>
            <translation>Das Archiv deiner Partien war verschwunden.</translation>
        </message>
        <message>
            <source>The record of your games was damaged.</source>
            <translation>Das Archiv deiner Partien war beschädigt.</translation>
        </message>
        <message>
            <source>The record’s folder cannot be written.</source>
            <translation>In den Ordner des Archivs kann nicht geschrieben werden.</translation>
        </message>
        <message>
            <source>The row just written can be taken back until someone rolls.</source>
            <translation>Der letzte Eintrag lässt sich zurücknehmen, bis jemand würfelt.</translation>
        </message>
        <message>
            <source>The rows are written from top to bottom, and {row} is next.</source>
            <translation>Die Felder werden von oben nach unten gefüllt, und „{row}“ ist an der Reihe.</translation>
        </message>
        <message>
            <source>The rows are written in order, so there is no choice.</source>
            <translation>Die Felder werden der Reihe nach gefüllt, also gibt es keine Wahl.</translation>
        </message>
        <message>
            <source>The rows are written in order. Empty {row} before this.</source>
            <translation>Die Felder werden der Reihe nach gefüllt. Leere vorher „{row}“.</translation>
        </message>
        <message>
            <source>The rules do not allow that now.</source>
            <translation>Das erlauben die Regeln jetzt nicht.</translation>
        </message>
        <message>
            <source>The same dice for everyone</source>
            <translation>Dieselben Würfel für alle</translation>
        </message>
        <message>
            <source>The second player</source>
            <translation>Die zweite Person</translation>
        </message>
        <message>
            <source>The statistics cannot be shown</source>
            <translation>Die Statistik kann nicht angezeigt werden</translation>
        </message>
        <message>
            <source>The test needs at least {count} dice.</source>
            <translation>Der Test braucht mindestens {count} Würfel.</translation>
        </message>
        <message>
            <source>The total on the card.</source>
            <translation>Die Gesamtpunktzahl auf dem Zettel.</translation>
        </message>
        <message>
            <source>The trend compares your latest {count} ({now}) with those before ({before}).</source>
            <translation>Der Trend vergleicht deine letzten {count} ({now}) mit denen davor ({before}).</translation>
        </message>
        <message>
            <source>Then the later dice in {row} could not go there. Correct {row} before this.</source>
            <translation>Dann dürften die späteren Würfel in „{row}“ dort nicht stehen. Korrigiere zuerst „{row}“.</translation>
        </message>
        <message>
            <source>There is a better move</source>
            <translation>Das geht besser</translation>
        </message>
        <message>
            <source>There is already someone called {name}. The list of people can merge the two.</source>
            <translation>Es gibt schon jemanden namens {name}. In der Personenliste lassen sich beide zusammenlegen.</translation>
        </message>
        <message>
            <source>There is no backup yet. One is made after every game and every other change.</source>
            <translation>Es gibt noch keine Sicherung. Nach jeder Partie und jeder anderen Änderung wird eine angelegt.</translation>
        </message>
        <message>
            <source>There is no sound, because no sound device was found.</source>
            <translation>Es gibt keinen Ton, weil kein Audiogerät gefunden wurde.</translation>
        </message>
        <message>
            <source>There is no sound, because the sound device refuses to play.</source>
            <translation>Es gibt keinen Ton, weil das Audiogerät die Wiedergabe verweigert.</translation>
        </message>
        <message>
            <source>There is no sound, because the system’s sound libraries are missing.</source>
            <translation>Es gibt keinen Ton, weil die Audiobibliotheken des Systems fehlen.</translation>
        </message>
        <message>
            <source>There is nothing to practise here</source>
            <translation>Hier gibt es nichts zu üben</translation>
        </message>
        <message>
            <source>There is nothing to roll. Let a die go, or pick a row to score.</source>
            <translation>Es gibt nichts zu würfeln. Gib einen Würfel frei oder wähle ein Feld.</translation>
        </message>
        <message>
            <source>There is nothing to undo. Click a cell that real dice wrote to correct it.</source>
            <translation>Es gibt nichts rückgängig zu machen. Klicke ein Feld mit echten Würfeln an, um es zu berichtigen.</translation>
        </message>
        <message>
            <source>There she stands, one plank at a time.</source>
            <translation>Da steht sie, Brett für Brett.</translation>
        </message>
        <message>
            <source>There was no backup, so a new record has been started.</source>
            <translation>Es gab keine Sicherung, deshalb wurde ein neues Archiv angelegt.</translation>
        </message>
        <message>
            <source>There’s a bonus up there?</source>
            <translation>Da oben gibt’s einen Bonus?</translation>
        </message>
        <message>
            <source>There’s always next season.</source>
            <translation>Nächstes Jahr wird wieder gesät.</translation>
        </message>
        <message>
            <source>These are five of a kind. Roll them away?</source>
            <translation>Das ist ein Fünferpasch. Trotzdem neu würfeln?</translation>
        </message>
        <message>
            <source>These are kept as new rules, beside {rules}.</source>
            <translation>Sie kommen als neue Regeln zu „{rules}“ hinzu.</translation>
        </message>
        <message>
            <source>These are the same rules as {rules}.</source>
            <translation>Das sind dieselben Regeln wie „{rules}“.</translation>
        </message>
        <message>
            <source>These dice do not look fair</source>
            <translation>Diese Würfel wirken nicht fair</translation>
        </message>
        <message>
            <source>These dice look fair</source>
            <translation>Diese Würfel wirken fair</translation>
        </message>
        <message>
            <source>These dice owe me money.</source>
            <translation>Diese Würfel schulden mir Geld.</translation>
        </message>
        <message>
            <source>These games count for nothing until you bring them back.</source>
            <translation>Diese Partien zählen nicht, bis du sie zurückholst.</translation>
        </message>
        <message>
            <source>They get an empty card, and play until they have caught up.</source>
            <translation>Wer dazukommt, erhält einen leeren Zettel und holt erst auf.</translation>
        </message>
        <message>
            <source>They may go in any open row.</source>
            <translation>Sie dürfen in jedes freie Feld.</translation>
        </message>
        <message>
            <source>They show once you have finished a game without hints.</source>
            <translation>Sie erscheinen, sobald du eine Partie ohne Tipps beendet hast.</translation>
        </message>
        <message>
            <source>They throw their own dice, and the game is their score pad.</source>
            <translation>Diese Person würfelt selbst, und das Spiel ist ihr Block.</translation>
        </message>
        <message>
            <source>Think Again</source>
            <translation>Überlegen</translation>
        </message>
        <message numerus="yes">
            <source>This backup has %Ln game(s) that you have deleted since.</source>
            <translation>
                <numerusform>Diese Sicherung enthält %Ln Partie, die du seitdem gelöscht hast.</numerusform>
                <numerusform>Diese Sicherung enthält %Ln Partien, die du seitdem gelöscht hast.</numerusform>
            </translation>
        </message>
        <message>
            <source>This changes {rules}. Earlier games keep their rules, and count apart.</source>
            <translation>Das ändert „{rules}“. Frühere Partien behalten ihre Regeln und zählen getrennt.</translation>
        </message>
        <message>
            <source>This game</source>
            <translation>Diese Partie</translation>
        </message>
        <message>
            <source>This game has changed in the record. Open it again to correct it.</source>
            <translation>Diese Partie hat sich im Archiv geändert. Öffne sie erneut, um sie zu korrigieren.</translation>
        </message>
        <message>
            <source>This happens once for each rule set. You can play on.</source>
            <translation>Das ist je Regelwerk nur einmal nötig. Du kannst weiterspielen.</translation>
        </message>
        <message>
            <source>This is no challenge: {reason}.</source>
            <translation>Das ist keine Herausforderung: {reason}.</translation>
        </message>
        <message>
            <source>This match</source>
            <translation>Dieses Match</translation>
        </message>
        <message>
            <source>This turn is for {row}. Hold dice and roll again, or pick the row.</source>
            <translation>Dieser Zug gilt „{row}“. Halte Würfel per Klick und würfle neu, oder wähle das Feld.</translation>
        </message>
        <message>
            <source>This turn is for {row}. Mark dice to roll again, then GO, or click the row.</source>
            <translation>Dieser Zug gilt „{row}“. Klicke Würfel zum Neuwerfen und dann GO, oder klicke das Feld.</translation>
        </message>
        <message>
            <source>This turn was written as on paper, so its dice are not known.</source>
            <translation>Dieser Zug wurde wie auf Papier eingetragen, daher sind seine Würfel nicht bekannt.</translation>
        </message>
        <message>
            <source>This wins for certain. Playing for more points would only add risk.</source>
            <translation>Damit gewinne ich sicher. Auf mehr Punkte zu spielen wäre nur riskant.</translation>
        </message>
        <message>
            <source>Those dice, added up</source>
            <translation>Summe dieser Würfel</translation>
        </message>
        <message>
            <source>Three and two, or five alike</source>
            <translation>Drei und zwei, oder fünf Gleiche</translation>
        </message>
        <message>
            <source>Three of a Kind</source>
            <translation>Dreierpasch</translation>
        </message>
        <message>
            <source>Three of one face and two of another</source>
            <translation>Drei Gleiche und ein anderes Paar</translation>
        </message>
        <message>
            <source>Three or more alike</source>
            <translation>Mindestens drei Gleiche</translation>
        </message>
        <message>
            <source>Three or more alike often do most in their upper row.</source>
            <translation>Drei oder mehr Gleiche bringen oft in ihrem oberen Feld am meisten.</translation>
        </message>
        <message>
            <source>Threes</source>
            <translation>Dreier</translation>
        </message>
        <message>
            <source>Throw one die, then type or click its face.</source>
            <translation>Wirf einen Würfel und tippe oder klicke seine Augenzahl.</translation>
        </message>
        <message>
            <source>Throw {count} dice, then type or click their faces.</source>
            <translation>Wirf {count} Würfel und tippe oder klicke ihre Augenzahlen.</translation>
        </message>
        <message>
            <source>Thrown</source>
            <translation>Gewürfelt</translation>
        </message>
        <message>
            <source>Thrown by computers</source>
            <translation>Von Computern gewürfelt</translation>
        </message>
        <message>
            <source>Thrown by people</source>
            <translation>Von Menschen gewürfelt</translation>
        </message>
        <message>
            <source>Time for the next step up: {opponent}.</source>
            <translation>Zeit für die nächste Stufe: {opponent}.</translation>
        </message>
        <message>
            <source>Times thrown</source>
            <translation>Häufigkeit</translation>
        </message>
        <message>
            <source>To beat: {best}</source>
            <translation>Zu schlagen: {best}</translation>
        </message>
        <message>
            <source>To correct a cell that real dice wrote, click it or press Enter on it.</source>
            <translation>Um ein Feld aus echten Würfeln zu korrigieren, klicke es an oder drücke darauf die Eingabetaste.</translation>
        </message>
        <message>
            <source>To correct a cell, continue the game.</source>
            <translation>Setze die Partie fort, um ein Feld zu korrigieren.</translation>
        </message>
        <message>
            <source>To hear which dice to keep, tick “Enter every roll”.</source>
            <translation>Für Tipps zum Halten kreuze „Jeden Wurf eingeben“ an.</translation>
        </message>
        <message>
            <source>To suit the rules</source>
            <translation>Passend zu den Regeln</translation>
        </message>
        <message>
            <source>Today</source>
            <translation>Heute</translation>
        </message>
        <message>
            <source>Today’s Game and C&amp;hallenges…</source>
            <translation>Partie des Tages und &amp;Herausforderungen…</translation>
        </message>
        <message>
            <source>Today’s Game and Challenges</source>
            <translation>Partie des Tages und Herausforderungen</translation>
        </message>
        <message>
            <source>Today’s game</source>
            <translation>Partie des Tages</translation>
        </message>
        <message>
            <source>Told you I was due.</source>
            <translation>Sag ich doch, ich war fällig.</translation>
        </message>
        <message>
            <source>Too early for a trend: your grade is {grade}.</source>
            <translation>Zu früh für einen Trend: Deine Stufe ist {grade}.</translation>
        </message>
        <message>
            <source>Too few dice to tell</source>
            <translation>Zu wenige Würfel für ein Urteil</translation>
        </message>
        <message>
            <source>Too many levels of symbolic links</source>
            <comment>reason</comment>
            <translation>Die Verknüpfungen führen im Kreis</translation>
        </message>
        <message>
            <source>Took {points} in {row}.</source>
            <translation>Trägt {points} bei „{row}“ ein.</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>Summe</translation>
        </message>
        <message>
            <source>Total</source>
            <comment>reason</comment>
            <translation>Summe</translation>
        </message>
        <message>
            <source>Totally excellent!</source>
            <translation>Echt spitzenmäßig!</translation>
        </message>
        <message>
            <source>Turns on paper have no dice, so luck and skill are not known for {names}.</source>
            <translation>Zu Zügen auf Papier fehlen die Würfel, daher sind Glück und Können für {names} unbekannt.</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>Zwei</translation>
        </message>
        <message>
            <source>Two Pairs</source>
            <translation>Zwei Paare</translation>
        </message>
        <message>
            <source>Two Players</source>
            <translation>Zu zweit</translation>
        </message>
        <message>
            <source>Two alike</source>
            <translation>Zwei Gleiche</translation>
        </message>
        <message>
            <source>Two pairs of different faces</source>
            <translation>Zwei verschiedene Paare</translation>
        </message>
        <message>
            <source>Two pairs, or four alike</source>
            <translation>Zwei Paare oder vier Gleiche</translation>
        </message>
        <message>
            <source>Two players are called {name}. Give each a name of their own.</source>
            <translation>Zwei Spieler heißen {name}. Gib jedem einen eigenen Namen.</translation>
        </message>
        <message>
            <source>Twos</source>
            <translation>Zweier</translation>
        </message>
        <message>
            <source>Type each total and press Enter. Clear the name of anyone who sat out.</source>
            <translation>Tippe jede Summe und drücke Enter. Lösche die Namen derer, die ausgesetzt haben.</translation>
        </message>
        <message>
            <source>Type or click five faces. Click a cell to fill it in or to empty it.</source>
            <translation>Tippe oder klicke fünf Augenzahlen. Klicke ein Feld an, um es zu füllen oder zu leeren.</translation>
        </message>
        <message>
            <source>Type over a cell to mend it, or untick a line to leave it out. Your file is not changed.</source>
            <translation>Überschreibe eine Zelle, um sie zu berichtigen, oder entferne den Haken, um eine Zeile auszulassen. Deine Datei bleibt unverändert.</translation>
        </message>
        <message>
            <source>Type the points, or choose them.</source>
            <translation>Tippe die Punkte oder wähle sie.</translation>
        </message>
        <message>
            <source>Type the points, or press Enter to see them. Esc goes back.</source>
            <translation>Tippe die Punkte. Die Eingabetaste zeigt sie, Esc führt zurück.</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Rückgängig</translation>
        </message>
        <message>
            <source>Undo Delete</source>
            <translation>Löschen rückgängig</translation>
        </message>
        <message>
            <source>Uneven, but fair dice do this now and then</source>
            <translation>Ungleichmäßig, aber das kommt auch bei fairen Würfeln vor</translation>
        </message>
        <message>
            <source>Unfinished Games</source>
            <translation>Offene Partien</translation>
        </message>
        <message>
            <source>Unfinished, in round {round}</source>
            <translation>Nicht beendet, in Runde {round}</translation>
        </message>
        <message>
            <source>Unused score form</source>
            <translation>Unbenutzter Spielzettel</translation>
        </message>
        <message>
            <source>Upper bonus</source>
            <translation>Oberer Bonus</translation>
        </message>
        <message>
            <source>Upper bonus!</source>
            <translation>Oberer Bonus!</translation>
        </message>
        <message>
            <source>Upper bonus: {bonus}!</source>
            <translation>Oberer Bonus: {bonus}!</translation>
        </message>
        <message>
            <source>Upper bonus: {chance}.</source>
            <translation>Bonus oben: {chance}.</translation>
        </message>
        <message>
            <source>Upper bonuses</source>
            <translation>Obere Boni</translation>
        </message>
        <message>
            <source>Upper subtotal</source>
            <translation>Summe oben</translation>
        </message>
        <message>
            <source>Use These Rules</source>
            <translation>Diese Regeln verwenden</translation>
        </message>
        <message>
            <source>Wasn’t using that row anyway.</source>
            <translation>Auf dem Feld wuchs eh nichts.</translation>
        </message>
        <message>
            <source>Wasting an upper row</source>
            <translation>Ein oberes Feld vergeuden</translation>
        </message>
        <message>
            <source>Welcome to my world.</source>
            <translation>Willkommen in meiner Welt.</translation>
        </message>
        <message>
            <source>Well. I only needed three.</source>
            <translation>Tja. Drei hätten mir gereicht.</translation>
        </message>
        <message>
            <source>What is the best move?</source>
            <translation>Was ist der beste Zug?</translation>
        </message>
        <message>
            <source>What perfect play expects from an empty card.</source>
            <translation>Was perfektes Spiel mit einem leeren Zettel erwarten lässt.</translation>
        </message>
        <message>
            <source>What perfect play would expect from the card as it is.</source>
            <translation>Was perfektes Spiel mit dem Zettel, wie er ist, erwarten ließe.</translation>
        </message>
        <message>
            <source>What the chart shows</source>
            <translation>Was das Diagramm zeigt</translation>
        </message>
        <message>
            <source>What to keep: the first rule that fits</source>
            <translation>Was du hältst: die erste Regel, die passt</translation>
        </message>
        <message>
            <source>What to practise</source>
            <translation>Was geübt wird</translation>
        </message>
        <message>
            <source>What to print</source>
            <translation>Was gedruckt wird</translation>
        </message>
        <message>
            <source>When the dice already fill a hard row, take it.</source>
            <translation>Füllen die Würfel schon ein schwieriges Feld, dann nimm es.</translation>
        </message>
        <message>
            <source>Where the points came from</source>
            <translation>Woher die Punkte kamen</translation>
        </message>
        <message>
            <source>Where to write</source>
            <translation>Wo du einträgst</translation>
        </message>
        <message>
            <source>While a straight is open, look for dice that nearly make it.</source>
            <translation>Solange eine Straße frei ist, achte auf Würfel, die sie fast ergeben.</translation>
        </message>
        <message>
            <source>While the upper bonus is still to be had, count each point above or below par in an upper row {weight} times.</source>
            <translation>Solange der obere Bonus noch zu holen ist, zählt in einem oberen Feld jeder Punkt über oder unter dem Soll {weight}-fach.</translation>
        </message>
        <message>
            <source>Who Played, and When</source>
            <translation>Wer wann gespielt hat</translation>
        </message>
        <message>
            <source>Who is playing today?</source>
            <translation>Wer spielt heute?</translation>
        </message>
        <message>
            <source>Who joins</source>
            <translation>Wer dazukommt</translation>
        </message>
        <message>
            <source>Who leaves</source>
            <translation>Wer geht</translation>
        </message>
        <message>
            <source>Who takes over</source>
            <translation>Wer übernimmt</translation>
        </message>
        <message>
            <source>Widest margin</source>
            <translation>Größter Vorsprung</translation>
        </message>
        <message>
            <source>Win</source>
            <comment>a result</comment>
            <translation>Sieg</translation>
        </message>
        <message>
            <source>Win rate</source>
            <translation>Siegquote</translation>
        </message>
        <message>
            <source>Win streak</source>
            <translation>Siegesserie</translation>
        </message>
        <message>
            <source>Winner</source>
            <translation>Sieg</translation>
        </message>
        <message>
            <source>Wins</source>
            <translation>Siege</translation>
        </message>
        <message>
            <source>Wins in a row</source>
            <translation>Siege in Folge</translation>
        </message>
        <message>
            <source>Wins in a row in games with a computer, whatever the opponent or period shown. A draw leaves it alone; a loss or an abandoned game ends it.</source>
            <translation>Siege in Folge in Partien mit einem Computer, unabhängig vom gezeigten Gegner und Zeitraum. Ein Remis ändert nichts; eine Niederlage oder eine aufgegebene Partie beendet die Serie.</translation>
        </message>
        <message>
            <source>With a hint, this game is not graded and sets no score to beat.</source>
            <translation>Mit einem Tipp wird diese Partie nicht bewertet und setzt keine Bestmarke.</translation>
        </message>
        <message>
            <source>With assisted games</source>
            <translation>Auch Partien mit Hilfe</translation>
        </message>
        <message>
            <source>With no upper row to play for and a straight open, keep one each of 2, 3, 4 and 5.</source>
            <translation>Ist oben nichts mehr zu holen und eine Straße frei, halte je eine 2, 3, 4 und 5.</translation>
        </message>
        <message>
            <source>With the extra {bonus} (key +):</source>
            <translation>Mit {bonus} Extrapunkten (Taste +):</translation>
        </message>
        <message>
            <source>Within the margin of error.</source>
            <translation>Innerhalb der Fehlertoleranz.</translation>
        </message>
        <message>
            <source>Without a bonus there is no target.</source>
            <translation>Ohne Bonus gibt es kein Ziel.</translation>
        </message>
        <message>
            <source>Without a day, and so dated today if it is new</source>
            <comment>reason</comment>
            <translation>Ohne Tag, und darum auf heute datiert, falls neu</translation>
        </message>
        <message>
            <source>Without it, its match is no longer decided, and can be continued.</source>
            <translation>Ohne sie ist ihr Match nicht mehr entschieden und lässt sich fortsetzen.</translation>
        </message>
        <message>
            <source>Woman in a headscarf</source>
            <translation>Frau mit Kopftuch</translation>
        </message>
        <message>
            <source>Woman with curls</source>
            <translation>Frau mit Locken</translation>
        </message>
        <message>
            <source>Woman with red glasses</source>
            <translation>Frau mit roter Brille</translation>
        </message>
        <message>
            <source>Won, {own} to {other}</source>
            <translation>Gewonnen, {own} zu {other}</translation>
        </message>
        <message>
            <source>Working it out</source>
            <translation>Wird berechnet</translation>
        </message>
        <message>
            <source>Working out perfect play…</source>
            <translation>Perfektes Spiel wird berechnet…</translation>
        </message>
        <message>
            <source>Working out the pars for these rules, once: {share}</source>
            <translation>Die Sollwerte für diese Regeln werden einmalig berechnet: {share}</translation>
        </message>
        <message>
            <source>Write a zero in {row}?</source>
            <translation>Eine Null in „{row}“ eintragen?</translation>
        </message>
        <message>
            <source>Write a zero in {row}? A written row is final.</source>
            <translation>Bei „{row}“ eine Null eintragen? Der Eintrag ist endgültig.</translation>
        </message>
        <message>
            <source>Write the row in which your points are furthest above its par, or least below it. That goes for a zero too.</source>
            <translation>Trage dort ein, wo deine Punkte am weitesten über dem Soll liegen oder am wenigsten darunter. Das gilt auch für eine Null.</translation>
        </message>
        <message>
            <source>Write the rows from top to bottom</source>
            <translation>Felder von oben nach unten eintragen</translation>
        </message>
        <message>
            <source>Writing {points} in {row}</source>
            <translation>{points} in „{row}“ einzutragen</translation>
        </message>
        <message>
            <source>Written from top to bottom, the card leaves a joker no choice of row.</source>
            <translation>Von oben nach unten gefüllt, lässt der Zettel einem Joker keine Wahl.</translation>
        </message>
        <message>
            <source>Yacht as in video games: 12 rows, and a bonus of 35.</source>
            <translation>Yacht wie in Videospielen: 12 Felder und 35 als Bonus.</translation>
        </message>
        <message>
            <source>Yatzy in order</source>
            <translation>Yatzy der Reihe nach</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Du</translation>
        </message>
        <message>
            <source>You also earn the extra {bonus}.</source>
            <translation>Dazu kommen {bonus} extra.</translation>
        </message>
        <message>
            <source>You are getting better: your grade is {grade}.</source>
            <translation>Du wirst besser: Deine Stufe ist {grade}.</translation>
        </message>
        <message>
            <source>You beat your friend’s {score} by {points}</source>
            <translation>{points} über der Vorgabe von {score}</translation>
        </message>
        <message>
            <source>You earned that one.</source>
            <translation>Das hast du dir verdient.</translation>
        </message>
        <message>
            <source>You have played it, and scored {score}</source>
            <translation>Schon gespielt, dein Ergebnis: {score}</translation>
        </message>
        <message>
            <source>You have slipped lately: your grade is {grade}.</source>
            <translation>Du hast zuletzt nachgelassen: Deine Stufe ist {grade}.</translation>
        </message>
        <message>
            <source>You may wish to check my sums.</source>
            <translation>Du darfst gern nachrechnen.</translation>
        </message>
        <message>
            <source>Your card</source>
            <translation>Dein Zettel</translation>
        </message>
        <message numerus="yes">
            <source>Your choices lost {points} points a game in your latest %Ln unassisted game(s).</source>
            <translation>
                <numerusform>Deine Entscheidungen kosteten in der letzten %Ln Partie ohne Hilfe {points} Punkte.</numerusform>
                <numerusform>Deine Entscheidungen kosteten in den letzten %Ln Partien ohne Hilfe {points} Punkte pro Partie.</numerusform>
            </translation>
        </message>
        <message>
            <source>Your choices lost {points} points in your one unassisted game.</source>
            <translation>Deine Entscheidungen kosteten in deiner einzigen Partie ohne Hilfe {points} Punkte.</translation>
        </message>
        <message>
            <source>Your friend had help</source>
            <translation>Die Vorlage entstand mit Hilfe</translation>
        </message>
        <message>
            <source>Your friend’s score: {score}</source>
            <translation>Zu schlagen: {score}</translation>
        </message>
        <message>
            <source>Your habits</source>
            <translation>Deine Angewohnheiten</translation>
        </message>
        <message>
            <source>Your latest moves could not be saved. Export them to keep them.</source>
            <translation>Deine letzten Züge konnten nicht gespeichert werden. Exportiere sie, um sie zu behalten.</translation>
        </message>
        <message>
            <source>Your move gives up about {points} points: {move}.</source>
            <translation>Dein Zug verschenkt etwa {points} Punkte: {move}.</translation>
        </message>
        <message>
            <source>Your record</source>
            <translation>Dein Archiv</translation>
        </message>
        <message numerus="yes">
            <source>Your record has %Ln game(s)</source>
            <translation>
                <numerusform>Dein Archiv enthält %Ln Partie</numerusform>
                <numerusform>Dein Archiv enthält %Ln Partien</numerusform>
            </translation>
        </message>
        <message>
            <source>Zoom &amp;In</source>
            <translation>Ver&amp;größern</translation>
        </message>
        <message>
            <source>Zoom &amp;Out</source>
            <translation>Ver&amp;kleinern</translation>
        </message>
        <message>
            <source>Zoom in, out, and back</source>
            <translation>Vergrößern, verkleinern, Originalgröße</translation>
        </message>
        <message>
            <source>a "joker" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>ein "joker" braucht das Feld five-of-a-kind</translation>
        </message>
        <message>
            <source>a card can be put down only if another seat goes on</source>
            <comment>reason</comment>
            <translation>ein Zettel lässt sich nur weglegen, wenn ein anderer Platz weiterspielt</translation>
        </message>
        <message>
            <source>a challenge fixes the dice, so it cannot be played with real ones</source>
            <comment>reason</comment>
            <translation>eine Herausforderung legt die Würfel fest und geht daher nicht mit echten</translation>
        </message>
        <message>
            <source>a challenge needs a code</source>
            <comment>reason</comment>
            <translation>eine Herausforderung braucht einen Code</translation>
        </message>
        <message>
            <source>a challenge seats one person, first, and only computers after</source>
            <comment>reason</comment>
            <translation>bei einer Herausforderung sitzt zuerst eine Person, danach nur Computer</translation>
        </message>
        <message>
            <source>a document</source>
            <comment>reason</comment>
            <translation>ein Dokument</translation>
        </message>
        <message>
            <source>a document's "revision" must be 0 to 2,147,483,647</source>
            <comment>reason</comment>
            <translation>"revision" eines Dokuments muss 0 bis 2.147.483.647 sein</translation>
        </message>
        <message>
            <source>a document's "value" is not readable text</source>
            <comment>reason</comment>
            <translation>"value" eines Dokuments ist kein lesbarer Text</translation>
        </message>
        <message>
            <source>a game</source>
            <comment>reason</comment>
            <translation>eine Partie</translation>
        </message>
        <message>
            <source>a game file</source>
            <comment>reason</comment>
            <translation>eine Partiendatei</translation>
        </message>
        <message>
            <source>a game has 1 to {most} seats, not {count}</source>
            <comment>reason</comment>
            <translation>eine Partie hat 1 bis {most} Plätze, nicht {count}</translation>
        </message>
        <message>
            <source>a game has either "turns" or "totals", not both</source>
            <comment>reason</comment>
            <translation>eine Partie hat entweder "turns" oder "totals", nicht beides</translation>
        </message>
        <message>
            <source>a match has 2 to 9 games, not {count}</source>
            <comment>reason</comment>
            <translation>ein Match hat 2 bis 9 Partien, nicht {count}</translation>
        </message>
        <message>
            <source>a name</source>
            <comment>reason</comment>
            <translation>ein Name</translation>
        </message>
        <message>
            <source>a number has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>eine Zahl hat mehr als die erlaubten 400 Ziffern</translation>
        </message>
        <message>
            <source>a quotation mark is out of place, or a cell is far too long</source>
            <comment>reason</comment>
            <translation>ein Anführungszeichen steht falsch, oder eine Zelle ist viel zu lang</translation>
        </message>
        <message>
            <source>a result is of people who played a whole game with real dice</source>
            <comment>reason</comment>
            <translation>ein Ergebnis gilt für Personen, die eine ganze Partie mit echten Würfeln gespielt haben</translation>
        </message>
        <message>
            <source>a result needs one total for each seat</source>
            <comment>reason</comment>
            <translation>ein Ergebnis braucht eine Summe für jeden Platz</translation>
        </message>
        <message>
            <source>a roll has five dice, but {text!r} has {count}</source>
            <comment>reason</comment>
            <translation>ein Wurf hat fünf Würfel, aber {text!r} hat {count}</translation>
        </message>
        <message>
            <source>a roll is five faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>ein Wurf besteht aus fünf Augenzahlen von 1 bis 6</translation>
        </message>
        <message>
            <source>a row</source>
            <comment>reason</comment>
            <translation>ein Feld</translation>
        </message>
        <message>
            <source>a rule set</source>
            <comment>reason</comment>
            <translation>ein Regelwerk</translation>
        </message>
        <message>
            <source>a rules file</source>
            <comment>reason</comment>
            <translation>eine Regeldatei</translation>
        </message>
        <message>
            <source>a seat</source>
            <comment>reason</comment>
            <translation>ein Platz</translation>
        </message>
        <message>
            <source>a turn</source>
            <comment>reason</comment>
            <translation>ein Zug</translation>
        </message>
        <message>
            <source>a turn has at most {count} rolls</source>
            <comment>reason</comment>
            <translation>ein Zug hat höchstens {count} Würfe</translation>
        </message>
        <message>
            <source>a turn has either rolls or points, not both</source>
            <comment>reason</comment>
            <translation>ein Zug hat entweder Würfe oder Punkte, nicht beides</translation>
        </message>
        <message>
            <source>all five {row} {odds}</source>
            <translation>alle fünf {row} {odds}</translation>
        </message>
        <message>
            <source>an "extra_bonus" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>ein "extra_bonus" braucht das Feld five-of-a-kind</translation>
        </message>
        <message>
            <source>an extra bonus needs points in five-of-a-kind first</source>
            <comment>reason</comment>
            <translation>ein Extrabonus setzt Punkte im Fünferpasch voraus</translation>
        </message>
        <message numerus="yes">
            <source>and %Ln more</source>
            <translation>
                <numerusform>und %Ln weiterer Fall</numerusform>
                <numerusform>und %Ln weitere</numerusform>
            </translation>
        </message>
        <message>
            <source>assisted</source>
            <translation>mit Hilfe</translation>
        </message>
        <message>
            <source>at</source>
            <comment>a bonus at 63 points</comment>
            <translation>ab</translation>
        </message>
        <message>
            <source>barred</source>
            <translation>gesperrt</translation>
        </message>
        <message>
            <source>best</source>
            <translation>am besten</translation>
        </message>
        <message>
            <source>best streak: {value}</source>
            <translation>beste Serie: {value}</translation>
        </message>
        <message>
            <source>bonus of {bonus} at {target}</source>
            <translation>{bonus} Bonus ab {target}</translation>
        </message>
        <message>
            <source>bonus {chance}</source>
            <translation>Bonus {chance}</translation>
        </message>
        <message>
            <source>challenge</source>
            <translation>Herausforderung</translation>
        </message>
        <message>
            <source>changed</source>
            <translation>geändert</translation>
        </message>
        <message>
            <source>column {letter}</source>
            <comment>reason</comment>
            <translation>Spalte {letter}</translation>
        </message>
        <message>
            <source>computer</source>
            <comment>reason</comment>
            <translation>Computer</translation>
        </message>
        <message>
            <source>cost {points} points</source>
            <translation>kostete {points} Punkte</translation>
        </message>
        <message>
            <source>costs {points}</source>
            <translation>kostet {points}</translation>
        </message>
        <message>
            <source>difficulty</source>
            <comment>reason</comment>
            <translation>Spielstärke</translation>
        </message>
        <message>
            <source>earns the bonus</source>
            <translation>bringt den Bonus</translation>
        </message>
        <message>
            <source>ends the bonus</source>
            <translation>vergibt den Bonus</translation>
        </message>
        <message>
            <source>extra bonus of {bonus}</source>
            <translation>{bonus} Extrabonus</translation>
        </message>
        <message>
            <source>faulty</source>
            <translation>fehlerhaft</translation>
        </message>
        <message>
            <source>forced jokers</source>
            <translation>Joker mit Zwang</translation>
        </message>
        <message>
            <source>format {number} is from a newer Five of a Kind; this one reads up to {newest}</source>
            <comment>reason</comment>
            <translation>Format {number} stammt von einem neueren Five of a Kind; dieses liest bis Format {newest}</translation>
        </message>
        <message>
            <source>four</source>
            <comment>reason</comment>
            <translation>vier</translation>
        </message>
        <message>
            <source>free jokers</source>
            <translation>freie Joker</translation>
        </message>
        <message>
            <source>from top to bottom</source>
            <translation>von oben nach unten</translation>
        </message>
        <message>
            <source>game number {number}</source>
            <comment>reason</comment>
            <translation>Partie Nummer {number}</translation>
        </message>
        <message>
            <source>game {id}</source>
            <comment>reason</comment>
            <translation>Partie {id}</translation>
        </message>
        <message>
            <source>game {label} has more cards than the limit of {most}</source>
            <comment>reason</comment>
            <translation>Partie {label} hat mehr als die erlaubten {most} Zettel</translation>
        </message>
        <message>
            <source>held</source>
            <translation>gehalten</translation>
        </message>
        <message>
            <source>hidden</source>
            <translation>ausgeblendet</translation>
        </message>
        <message>
            <source>high dice for Chance</source>
            <translation>hohe Würfel für Chance</translation>
        </message>
        <message>
            <source>in a game, by exact calculation</source>
            <translation>pro Partie, exakt berechnet</translation>
        </message>
        <message>
            <source>in any order</source>
            <translation>in beliebiger Reihenfolge</translation>
        </message>
        <message>
            <source>it has more than the limit of 100,000 lines</source>
            <comment>reason</comment>
            <translation>die Datei überschreitet die Grenze von 100.000 Zeilen</translation>
        </message>
        <message>
            <source>it has rows that these rules lack</source>
            <comment>reason</comment>
            <translation>es hat Felder, die es nach diesen Regeln nicht gibt</translation>
        </message>
        <message>
            <source>it is a backup from a newer Five of a Kind</source>
            <comment>reason</comment>
            <translation>es ist eine Sicherung eines neueren Five of a Kind</translation>
        </message>
        <message>
            <source>it is a game file, not a rules file</source>
            <comment>reason</comment>
            <translation>das ist eine Partiendatei, keine Regeldatei</translation>
        </message>
        <message>
            <source>it is an old Excel file or has a password; save a copy as plain .xlsx or .ods</source>
            <comment>reason</comment>
            <translation>das ist eine alte Excel-Datei oder eine mit Passwort; speichere eine Kopie als einfache .xlsx oder .ods</translation>
        </message>
        <message>
            <source>it is damaged, or not a backup of Five of a Kind</source>
            <comment>reason</comment>
            <translation>sie ist beschädigt oder keine Sicherung von Five of a Kind</translation>
        </message>
        <message>
            <source>it is damaged, or not an .xlsx or .ods file</source>
            <comment>reason</comment>
            <translation>die Datei ist beschädigt oder keine .xlsx- oder .ods-Datei</translation>
        </message>
        <message>
            <source>it is empty</source>
            <comment>reason</comment>
            <translation>die Datei ist leer</translation>
        </message>
        <message>
            <source>it is in the format of Apple's Numbers; export it there as .xlsx or CSV</source>
            <comment>reason</comment>
            <translation>sie hat das Format von Apples Numbers; exportiere sie dort als .xlsx oder CSV</translation>
        </message>
        <message>
            <source>it is larger than the limit of 16 MiB for score sheets</source>
            <comment>reason</comment>
            <translation>die Datei ist größer als die Grenze von 16 MiB für Spielzettel</translation>
        </message>
        <message>
            <source>it is larger than the limit of 256 MiB for a game file</source>
            <comment>reason</comment>
            <translation>sie ist größer als die für eine Partiendatei erlaubten 256 MiB</translation>
        </message>
        <message>
            <source>it is larger than the limit of 64 KiB for a rules file</source>
            <comment>reason</comment>
            <translation>sie überschreitet die Grenze von 64 KiB für eine Regeldatei</translation>
        </message>
        <message>
            <source>it is neither text in a usual encoding, nor a workbook</source>
            <comment>reason</comment>
            <translation>es ist weder Text in einer üblichen Kodierung noch eine Arbeitsmappe</translation>
        </message>
        <message>
            <source>it is nested too deeply</source>
            <comment>reason</comment>
            <translation>es ist zu tief verschachtelt</translation>
        </message>
        <message>
            <source>it is not Unicode text; save it again as UTF-8</source>
            <comment>reason</comment>
            <translation>sie ist kein Unicode-Text; speichere sie neu als UTF-8</translation>
        </message>
        <message>
            <source>it is not valid JSON at {text}</source>
            <comment>reason</comment>
            <translation>bei {text} ist es kein gültiges JSON</translation>
        </message>
        <message>
            <source>it is protected by a password; save a copy without one</source>
            <comment>reason</comment>
            <translation>die Datei hat ein Passwort; speichere eine Kopie ohne</translation>
        </message>
        <message>
            <source>it is too large for this computer's memory</source>
            <comment>reason</comment>
            <translation>sie ist zu groß für den Arbeitsspeicher dieses Computers</translation>
        </message>
        <message>
            <source>it spans more than the limit of 4 million cells</source>
            <comment>reason</comment>
            <translation>die Datei überschreitet die Grenze von 4 Millionen Zellen</translation>
        </message>
        <message>
            <source>its cells hold more than the limit of 32 million characters</source>
            <comment>reason</comment>
            <translation>ihre Zellen enthalten mehr als die erlaubten 32 Millionen Zeichen</translation>
        </message>
        <message>
            <source>jokers after a zero</source>
            <translation>Joker nach einer Null</translation>
        </message>
        <message>
            <source>keep</source>
            <translation>halten</translation>
        </message>
        <message>
            <source>keeps {row}</source>
            <translation>behält „{row}“</translation>
        </message>
        <message>
            <source>key {number}</source>
            <translation>Taste {number}</translation>
        </message>
        <message>
            <source>left out</source>
            <translation>ausgelassen</translation>
        </message>
        <message>
            <source>let go</source>
            <translation>freigeben</translation>
        </message>
        <message>
            <source>line {number}</source>
            <comment>reason</comment>
            <translation>Zeile {number}</translation>
        </message>
        <message>
            <source>line {number}, column {letter}</source>
            <comment>reason</comment>
            <translation>Zeile {number}, Spalte {letter}</translation>
        </message>
        <message>
            <source>lower row</source>
            <comment>reason</comment>
            <translation>unteres Feld</translation>
        </message>
        <message>
            <source>marked to roll again</source>
            <translation>zum Neuwerfen markiert</translation>
        </message>
        <message>
            <source>match</source>
            <translation>Match</translation>
        </message>
        <message>
            <source>nearly always</source>
            <translation>fast immer</translation>
        </message>
        <message>
            <source>never</source>
            <translation>nie</translation>
        </message>
        <message>
            <source>new</source>
            <translation>neu</translation>
        </message>
        <message>
            <source>no card</source>
            <translation>kein Zettel</translation>
        </message>
        <message>
            <source>no dice give {points} there under these rules</source>
            <comment>reason</comment>
            <translation>nach diesen Regeln bringt dort kein Wurf {points}</translation>
        </message>
        <message>
            <source>no dice score {points} in {row}</source>
            <comment>reason</comment>
            <translation>kein Wurf bringt {points} in „{row}“</translation>
        </message>
        <message>
            <source>no extra bonus</source>
            <translation>kein Extrabonus</translation>
        </message>
        <message>
            <source>no full card yet</source>
            <translation>noch kein voller Zettel</translation>
        </message>
        <message>
            <source>no heading stands for the row {row}</source>
            <comment>reason</comment>
            <translation>keine Überschrift steht für das Feld „{row}“</translation>
        </message>
        <message>
            <source>no jokers</source>
            <translation>keine Joker</translation>
        </message>
        <message>
            <source>no jokers after a zero</source>
            <translation>keine Joker nach einer Null</translation>
        </message>
        <message>
            <source>no score sheet was found: nothing names the rows of a card, or players with their totals</source>
            <comment>reason</comment>
            <translation>kein Spielblock gefunden: Nichts nennt die Felder eines Zettels oder Personen mit ihren Summen</translation>
        </message>
        <message>
            <source>no upper bonus</source>
            <translation>kein oberer Bonus</translation>
        </message>
        <message>
            <source>no {suffix} file can be written; use .json for a game file, or .csv for a spreadsheet</source>
            <comment>reason</comment>
            <translation>eine {suffix}-Datei kann nicht geschrieben werden; nimm .json für eine Partiendatei oder .csv für eine Tabelle</translation>
        </message>
        <message>
            <source>not a game file: "{key}" is missing</source>
            <comment>reason</comment>
            <translation>keine Partiendatei: "{key}" fehlt</translation>
        </message>
        <message>
            <source>not held</source>
            <translation>nicht gehalten</translation>
        </message>
        <message>
            <source>not marked</source>
            <translation>nicht markiert</translation>
        </message>
        <message>
            <source>not under these rules</source>
            <translation>nicht bei diesen Regeln</translation>
        </message>
        <message>
            <source>nothing can be held before the turn's first roll</source>
            <comment>reason</comment>
            <translation>vor dem ersten Wurf eines Zugs lässt sich nichts halten</translation>
        </message>
        <message>
            <source>nothing can be held or scored before the turn's first roll</source>
            <comment>reason</comment>
            <translation>vor dem ersten Wurf eines Zugs lässt sich nichts halten oder eintragen</translation>
        </message>
        <message>
            <source>nothing is written out of turn while a roll lies on the table</source>
            <comment>reason</comment>
            <translation>solange ein Wurf auf dem Tisch liegt, wird nichts außer der Reihe eingetragen</translation>
        </message>
        <message>
            <source>on points, {ahead} to {behind}</source>
            <translation>nach Punkten, {ahead} zu {behind}</translation>
        </message>
        <message>
            <source>on {share} of full cards</source>
            <translation>auf {share} der vollen Zettel</translation>
        </message>
        <message>
            <source>only a person can join, and not in a challenge</source>
            <comment>reason</comment>
            <translation>nur eine Person kann dazukommen, und nicht in einer Herausforderung</translation>
        </message>
        <message>
            <source>only a seat with real dice may write points without rolls</source>
            <comment>reason</comment>
            <translation>nur ein Platz mit echten Würfeln darf Punkte ohne Würfe eintragen</translation>
        </message>
        <message>
            <source>only points on paper can be written out of turn</source>
            <comment>reason</comment>
            <translation>nur Punkte auf Papier lassen sich außer der Reihe eintragen</translation>
        </message>
        <message>
            <source>only the last turn of an unfinished game may lack a "row"</source>
            <comment>reason</comment>
            <translation>nur dem letzten Zug einer unbeendeten Partie darf "row" fehlen</translation>
        </message>
        <message>
            <source>open</source>
            <translation>frei</translation>
        </message>
        <message>
            <source>open, would score {points}</source>
            <translation>frei, brächte {points}</translation>
        </message>
        <message>
            <source>over {share}</source>
            <translation>über {share}</translation>
        </message>
        <message>
            <source>perfect play: {value}</source>
            <translation>perfektes Spiel: {value}</translation>
        </message>
        <message>
            <source>picked, would score {points}</source>
            <translation>gewählt, brächte {points}</translation>
        </message>
        <message>
            <source>real dice</source>
            <translation>echte Würfel</translation>
        </message>
        <message>
            <source>row</source>
            <comment>reason</comment>
            <translation>Feld</translation>
        </message>
        <message>
            <source>rule set</source>
            <comment>reason</comment>
            <translation>Regeln</translation>
        </message>
        <message>
            <source>seat {number}</source>
            <comment>reason</comment>
            <translation>Platz {number}</translation>
        </message>
        <message>
            <source>seat {seat} has no name</source>
            <comment>reason</comment>
            <translation>Platz {seat} hat keinen Namen</translation>
        </message>
        <message>
            <source>seat {seat} has no turn to play</source>
            <comment>reason</comment>
            <translation>Platz {seat} hat keinen Zug mehr</translation>
        </message>
        <message>
            <source>seat {seat}: only a person can use real dice, or leave</source>
            <comment>reason</comment>
            <translation>Platz {seat}: nur eine Person kann echte Würfel benutzen oder gehen</translation>
        </message>
        <message>
            <source>setting</source>
            <comment>reason</comment>
            <translation>Einstellung</translation>
        </message>
        <message>
            <source>stored already</source>
            <translation>schon gespeichert</translation>
        </message>
        <message>
            <source>tab {name}</source>
            <comment>reason</comment>
            <translation>Blatt {name}</translation>
        </message>
        <message>
            <source>tab {name}, {place}</source>
            <comment>reason</comment>
            <translation>Blatt {name}, {place}</translation>
        </message>
        <message>
            <source>that is the record itself; choose another name</source>
            <comment>reason</comment>
            <translation>das ist das Archiv selbst; wähle einen anderen Namen</translation>
        </message>
        <message>
            <source>that would make turn {turn} illegal: {why}</source>
            <comment>reason</comment>
            <translation>damit wäre Zug {turn} regelwidrig: {why}</translation>
        </message>
        <message>
            <source>the JSON ends too soon</source>
            <comment>reason</comment>
            <translation>das JSON endet zu früh</translation>
        </message>
        <message>
            <source>the card has no name</source>
            <comment>reason</comment>
            <translation>der Zettel hat keinen Namen</translation>
        </message>
        <message>
            <source>the card is full, with no open row</source>
            <comment>reason</comment>
            <translation>der Zettel ist voll, kein Feld ist frei</translation>
        </message>
        <message>
            <source>the cards of this game name different rules</source>
            <comment>reason</comment>
            <translation>die Zettel dieser Partie nennen verschiedene Regeln</translation>
        </message>
        <message>
            <source>the challenge's code</source>
            <comment>reason</comment>
            <translation>der Code der Herausforderung</translation>
        </message>
        <message>
            <source>the challenge's code gives {given} for roll {number}, not {dice}</source>
            <comment>reason</comment>
            <translation>der Code der Herausforderung ergibt {given} für Wurf {number}, nicht {dice}</translation>
        </message>
        <message>
            <source>the challenge's code is not readable text</source>
            <comment>reason</comment>
            <translation>der Code der Herausforderung ist kein lesbarer Text</translation>
        </message>
        <message>
            <source>the date {value} can be read in two ways; say at its heading whether the day comes first (d/m/y) or the month (m/d/y)</source>
            <comment>reason</comment>
            <translation>das Datum {value} lässt sich auf zwei Arten lesen; gib bei seiner Überschrift an, ob der Tag zuerst steht (d/m/y) oder der Monat (m/d/y)</translation>
        </message>
        <message>
            <source>the day must be written like {day}, and be no later</source>
            <comment>reason</comment>
            <translation>der Tag muss wie {day} geschrieben sein und darf nicht später liegen</translation>
        </message>
        <message>
            <source>the dice are at positions 0 to 4</source>
            <comment>reason</comment>
            <translation>die Würfel liegen auf den Positionen 0 bis 4</translation>
        </message>
        <message>
            <source>the file is read-only</source>
            <comment>reason</comment>
            <translation>die Datei ist schreibgeschützt</translation>
        </message>
        <message>
            <source>the game is over</source>
            <comment>reason</comment>
            <translation>die Partie ist zu Ende</translation>
        </message>
        <message>
            <source>the headings {one} and {other} stand for the same thing</source>
            <comment>reason</comment>
            <translation>die Überschriften {one} und {other} stehen für dasselbe</translation>
        </message>
        <message>
            <source>the joker rule bars {row}: these dice must go in {rows}</source>
            <comment>reason</comment>
            <translation>die Jokerregel sperrt {row}: diese Würfel müssen in {rows}</translation>
        </message>
        <message>
            <source>the line is cut short before its closing bracket</source>
            <comment>reason</comment>
            <translation>die Zeile bricht vor der schließenden Klammer ab</translation>
        </message>
        <message>
            <source>the line's rules</source>
            <comment>reason</comment>
            <translation>die Regeln der Zeile</translation>
        </message>
        <message>
            <source>the name {name!r} is not readable text</source>
            <comment>reason</comment>
            <translation>der Name {name!r} ist kein lesbarer Text</translation>
        </message>
        <message>
            <source>the part in square brackets</source>
            <comment>reason</comment>
            <translation>der Teil in eckigen Klammern</translation>
        </message>
        <message>
            <source>the part in square brackets, which begins with [5K/, is missing</source>
            <comment>reason</comment>
            <translation>der Teil in eckigen Klammern, der mit [5K/ beginnt, fehlt</translation>
        </message>
        <message>
            <source>the roll {dice} lacks the held dice {held}</source>
            <comment>reason</comment>
            <translation>im Wurf {dice} fehlen die gehaltenen Würfel {held}</translation>
        </message>
        <message>
            <source>the row {row} is already written</source>
            <comment>reason</comment>
            <translation>das Feld {row} ist schon eingetragen</translation>
        </message>
        <message>
            <source>the rows are written in order, and {row} is next</source>
            <comment>reason</comment>
            <translation>die Felder werden der Reihe nach eingetragen, und {row} ist dran</translation>
        </message>
        <message>
            <source>the rows give {points}, not {value}</source>
            <comment>reason</comment>
            <translation>die Felder ergeben {points}, nicht {value}</translation>
        </message>
        <message>
            <source>the square brackets must hold a code, the rules and a score</source>
            <comment>reason</comment>
            <translation>in den eckigen Klammern müssen ein Code, die Regeln und eine Punktzahl stehen</translation>
        </message>
        <message>
            <source>there is no format {number}</source>
            <comment>reason</comment>
            <translation>es gibt kein Format {number}</translation>
        </message>
        <message>
            <source>there must be one hold between each two rolls, but "rolls" has {rolls} and "holds" has {holds}</source>
            <comment>reason</comment>
            <translation>zwischen zwei Würfen muss je einmal gehalten werden, aber "rolls" hat {rolls} und "holds" hat {holds}</translation>
        </message>
        <message>
            <source>these rules have no extra bonus</source>
            <comment>reason</comment>
            <translation>diese Regeln haben keinen Extrabonus</translation>
        </message>
        <message>
            <source>these rules have no row {row}</source>
            <comment>reason</comment>
            <translation>diese Regeln haben kein Feld {row}</translation>
        </message>
        <message>
            <source>these rules have the rows written in order, with no gap</source>
            <comment>reason</comment>
            <translation>nach diesen Regeln werden die Felder der Reihe nach und ohne Lücke gefüllt</translation>
        </message>
        <message>
            <source>they are damaged, or come from a later version</source>
            <comment>reason</comment>
            <translation>sie sind beschädigt oder stammen aus einer neueren Version</translation>
        </message>
        <message>
            <source>three</source>
            <comment>reason</comment>
            <translation>drei</translation>
        </message>
        <message>
            <source>today</source>
            <translation>heute</translation>
        </message>
        <message>
            <source>totals only</source>
            <translation>nur Summen</translation>
        </message>
        <message>
            <source>twice in the file</source>
            <translation>doppelt in der Datei</translation>
        </message>
        <message>
            <source>two</source>
            <comment>reason</comment>
            <translation>zwei</translation>
        </message>
        <message>
            <source>two seats are named {name!r}</source>
            <comment>reason</comment>
            <translation>zwei Plätze heißen {name!r}</translation>
        </message>
        <message>
            <source>under these rules a total is 0 to {most}, not {total}</source>
            <comment>reason</comment>
            <translation>nach diesen Regeln liegt eine Summe zwischen 0 und {most}, nicht bei {total}</translation>
        </message>
        <message>
            <source>under {share}</source>
            <translation>unter {share}</translation>
        </message>
        <message>
            <source>unfinished</source>
            <translation>unvollständig</translation>
        </message>
        <message>
            <source>unknown {what} {value}; use one of {known}</source>
            <comment>reason</comment>
            <translation>{what}: {value} ist unbekannt; möglich sind {known}</translation>
        </message>
        <message>
            <source>unpacked, it is larger than the limit of 128 MiB</source>
            <comment>reason</comment>
            <translation>entpackt ist die Datei größer als die Grenze von 128 MiB</translation>
        </message>
        <message>
            <source>up to {score}</source>
            <translation>bis {score}</translation>
        </message>
        <message>
            <source>waits for its game</source>
            <translation>wartet auf die Partie</translation>
        </message>
        <message>
            <source>way to decide a match</source>
            <comment>reason</comment>
            <translation>Entscheidung des Matches</translation>
        </message>
        <message>
            <source>wins {chance}</source>
            <translation>gewinnt zu {chance}</translation>
        </message>
        <message>
            <source>with all five dice held there is nothing to roll</source>
            <comment>reason</comment>
            <translation>wenn alle fünf Würfel gehalten sind, gibt es nichts zu würfeln</translation>
        </message>
        <message>
            <source>with {row}</source>
            <translation>mit „{row}“</translation>
        </message>
        <message numerus="yes">
            <source>without %Ln bare total(s)</source>
            <translation>
                <numerusform>ohne %Ln bloße Summe</numerusform>
                <numerusform>ohne %Ln bloße Summen</numerusform>
            </translation>
        </message>
        <message>
            <source>without {row}</source>
            <translation>ohne „{row}“</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>ja</translation>
        </message>
        <message>
            <source>{cause} You can play on: your moves are kept in another folder meanwhile.</source>
            <translation>{cause} Du kannst weiterspielen: Deine Züge liegen so lange in einem anderen Ordner.</translation>
        </message>
        <message>
            <source>{count} faces in a run</source>
            <translation>{count} Augenzahlen in Folge</translation>
        </message>
        <message>
            <source>{count} or more {row} {odds}</source>
            <translation>{count} oder mehr {row} {odds}</translation>
        </message>
        <message>
            <source>{count} times in 10</source>
            <translation>in {count} von 10 Fällen</translation>
        </message>
        <message>
            <source>{dice} scores {points}</source>
            <translation>{dice} ergibt {points}</translation>
        </message>
        <message>
            <source>{dice}, and any die</source>
            <translation>{dice} und ein beliebiger Würfel</translation>
        </message>
        <message>
            <source>{dice}, plus {points}</source>
            <translation>{dice}, plus {points}</translation>
        </message>
        <message>
            <source>{difference} compared with {rules}</source>
            <translation>{difference} gegenüber „{rules}“</translation>
        </message>
        <message>
            <source>{fault} It cannot be mended yet. {obstacle}</source>
            <translation>{fault} Es lässt sich noch nicht reparieren. {obstacle}</translation>
        </message>
        <message>
            <source>{file} exists already. Replace it?</source>
            <translation>{file} gibt es schon. Ersetzen?</translation>
        </message>
        <message>
            <source>{first} and {second} played equally well, but {first} was luckier.</source>
            <translation>{first} und {second} spielten gleich gut, aber {first} hatte mehr Glück.</translation>
        </message>
        <message>
            <source>{first} and {second} were even in both play and luck.</source>
            <translation>{first} und {second} lagen bei Können und Glück gleichauf.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was luckier too.</source>
            <translation>{first} hat besser gespielt als {second} und hatte auch mehr Glück.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was no luckier.</source>
            <translation>{first} hat besser gespielt als {second}, ohne mehr Glück zu haben.</translation>
        </message>
        <message>
            <source>{first} played better, but {second} was luckier.</source>
            <translation>{first} spielte besser, aber {second} hatte mehr Glück.</translation>
        </message>
        <message>
            <source>{game}, turn {number}</source>
            <comment>reason</comment>
            <translation>{game}, Zug {number}</translation>
        </message>
        <message>
            <source>{grade}, between {weaker} and {stronger}</source>
            <translation>{grade}, zwischen {weaker} und {stronger}</translation>
        </message>
        <message>
            <source>{grade}, level with {opponent}</source>
            <translation>{grade}, gleichauf mit {opponent}</translation>
        </message>
        <message>
            <source>{grade}, still behind {opponent}</source>
            <translation>{grade}, noch hinter {opponent}</translation>
        </message>
        <message>
            <source>{habit}. {remedy}</source>
            <translation>{habit}. {remedy}</translation>
        </message>
        <message>
            <source>{held} cannot be held: the dice show {dice}</source>
            <comment>reason</comment>
            <translation>{held} lässt sich nicht halten: die Würfel zeigen {dice}</translation>
        </message>
        <message>
            <source>{key} is given twice, with different values</source>
            <comment>reason</comment>
            <translation>{key} steht zweimal da, mit verschiedenen Werten</translation>
        </message>
        <message>
            <source>{losses} lost, {draws} drawn</source>
            <translation>{losses} verloren, {draws} remis</translation>
        </message>
        <message>
            <source>{move} cuts your chance of the upper bonus from {chance} to {other_chance}.</source>
            <translation>{move} senkt deine Chance auf den Bonus oben von {chance} auf {other_chance}.</translation>
        </message>
        <message>
            <source>{move} earns the upper bonus.</source>
            <translation>{move} bringt den Bonus oben.</translation>
        </message>
        <message>
            <source>{move} ends your chance of the upper bonus.</source>
            <translation>{move} macht den Bonus oben unmöglich.</translation>
        </message>
        <message>
            <source>{move} gives up a sure {points} in {row}.</source>
            <translation>{move} gibt sichere {points} in „{row}“ auf.</translation>
        </message>
        <message>
            <source>{move} has the same odds as the lower dice, and adds up to more.</source>
            <translation>{move} hat dieselben Chancen wie die niedrigeren Würfel und zählt mehr.</translation>
        </message>
        <message>
            <source>{move} helps the upper bonus: a chance of {chance}, where the other move has {other_chance}.</source>
            <translation>{move} hilft dem oberen Bonus: eine Chance von {chance}, beim anderen Zug {other_chance}.</translation>
        </message>
        <message>
            <source>{move} is a free try at {row}: you keep {other_row} whatever comes.</source>
            <translation>{move} ist ein freier Versuch auf „{row}“: „{other_row}“ bleibt dir in jedem Fall.</translation>
        </message>
        <message>
            <source>{move} is as good, or very nearly.</source>
            <translation>{move} ist genauso gut, oder fast.</translation>
        </message>
        <message>
            <source>{move} is not the best for points, but it wins most often: {chance}.</source>
            <translation>{move} bringt nicht die meisten Punkte, gewinnt aber am häufigsten: {chance}.</translation>
        </message>
        <message>
            <source>{move} is too little for the upper bonus: its chance drops from {chance} to {other_chance}.</source>
            <translation>{move} ist zu wenig für den Bonus oben: Seine Chance fällt von {chance} auf {other_chance}.</translation>
        </message>
        <message>
            <source>{move} makes {row} {odds}. The other move makes it {other_odds}.</source>
            <translation>{move} schafft „{row}“ {odds}. Der andere Zug schafft es {other_odds}.</translation>
        </message>
        <message>
            <source>{move} throws away {dice}.</source>
            <translation>{move} wirft {dice} weg.</translation>
        </message>
        <message>
            <source>{move} wins {chance}.</source>
            <translation>{move} gewinnt zu {chance}.</translation>
        </message>
        <message>
            <source>{name!r} cannot have joined after {turns} turns</source>
            <comment>reason</comment>
            <translation>{name!r} kann nicht nach {turns} Zügen dazugekommen sein</translation>
        </message>
        <message>
            <source>{name!r} left after {after} rows, but wrote {rows}</source>
            <comment>reason</comment>
            <translation>{name!r} ging nach {after} Feldern, hat aber {rows} eingetragen</translation>
        </message>
        <message>
            <source>{names} drew with {points}.</source>
            <translation>{names} haben mit je {points} Punkten unentschieden gespielt.</translation>
        </message>
        <message>
            <source>{names} finished with {points}.</source>
            <translation>{names} hat {points} Punkte erreicht.</translation>
        </message>
        <message>
            <source>{names} won with {points}.</source>
            <translation>{names} hat mit {points} Punkten gewonnen.</translation>
        </message>
        <message>
            <source>{name} (left)</source>
            <translation>{name} (ausgestiegen)</translation>
        </message>
        <message>
            <source>{name} against {rival} so far: {outcomes}.</source>
            <translation>{name} gegen {rival} bisher: {outcomes}.</translation>
        </message>
        <message>
            <source>{name} already has a card in game {label}</source>
            <comment>reason</comment>
            <translation>{name} hat in Partie {label} schon einen Zettel</translation>
        </message>
        <message>
            <source>{name} averaged {average} a row. {comment}</source>
            <translation>{name} hat im Schnitt {average} pro Feld. {comment}</translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes the match with %Ln point(s).</source>
            <translation>
                <numerusform>{name} beendet das Match mit %Ln Punkt.</numerusform>
                <numerusform>{name} beendet das Match mit %Ln Punkten.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes with %Ln point(s).</source>
            <translation>
                <numerusform>{name} erreicht %Ln Punkt.</numerusform>
                <numerusform>{name} erreicht %Ln Punkte.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} goes for {row}.</source>
            <translation>{name} spielt auf „{row}“.</translation>
        </message>
        <message>
            <source>{name} had help, so this game sets no score to beat.</source>
            <translation>{name} hatte Hilfe, darum setzt diese Partie keine Bestmarke.</translation>
        </message>
        <message>
            <source>{name} has games under these rules, but the filters hide them all.</source>
            <translation>{name} hat Partien mit diesen Regeln, aber die Filter blenden alle aus.</translation>
        </message>
        <message>
            <source>{name} has joined, and catches up first.</source>
            <translation>{name} ist dazugekommen und holt erst auf.</translation>
        </message>
        <message>
            <source>{name} has left. {computer} ({level}) plays the card.</source>
            <translation>{name} ist gegangen. {computer} ({level}) spielt den Zettel weiter.</translation>
        </message>
        <message>
            <source>{name} has scored</source>
            <translation>{name} hat eingetragen</translation>
        </message>
        <message>
            <source>{name} has shared a game with everyone else, and so is none of them.</source>
            <translation>{name} hat schon mit allen anderen gespielt und ist darum niemand von ihnen.</translation>
        </message>
        <message>
            <source>{name} is correcting a roll.</source>
            <translation>{name} korrigiert einen Wurf.</translation>
        </message>
        <message>
            <source>{name} is playing.</source>
            <translation>{name} spielt.</translation>
        </message>
        <message>
            <source>{name} is the same person as:</source>
            <translation>{name} ist dieselbe Person wie:</translation>
        </message>
        <message>
            <source>{name} is working out the odds: {percent}</source>
            <translation>{name} berechnet die Chancen: {percent}</translation>
        </message>
        <message>
            <source>{name} keeps no dice.</source>
            <translation>{name} hält keinen Würfel.</translation>
        </message>
        <message>
            <source>{name} keeps {dice}.</source>
            <translation>{name} hält {dice}.</translation>
        </message>
        <message>
            <source>{name} leads by {points}</source>
            <translation>{name} führt mit {points}</translation>
        </message>
        <message numerus="yes">
            <source>{name} left after %Ln row(s). That card’s figures include the computer’s turns.</source>
            <translation>
                <numerusform>{name} ging nach %Ln Feld. Die Zahlen dieses Zettels enthalten die Züge des Computers.</numerusform>
                <numerusform>{name} ging nach %Ln Feldern. Die Zahlen dieses Zettels enthalten die Züge des Computers.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} now has a score to beat under these rules: {total}.</source>
            <translation>{name} hat nach diesen Regeln jetzt eine Bestmarke: {total}.</translation>
        </message>
        <message>
            <source>{name} put their card down.</source>
            <translation>{name} hat den Zettel weggelegt.</translation>
        </message>
        <message>
            <source>{name} rolled {dice}.</source>
            <translation>{name} würfelt {dice}.</translation>
        </message>
        <message>
            <source>{name} rolls in a moment. Until then, the row can be taken back.</source>
            <translation>{name} würfelt gleich. Bis dahin lässt sich der Eintrag zurücknehmen.</translation>
        </message>
        <message>
            <source>{name} took back {score}.</source>
            <translation>{name} hat {score} zurückgenommen.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}, for a total of {total}.</source>
            <translation>{name} trägt {points} bei „{row}“ ein und hat insgesamt {total}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}.</source>
            <translation>{name} trägt {points} bei „{row}“ ein.</translation>
        </message>
        <message>
            <source>{name} was the favourite from round {round} on.</source>
            <translation>Ab Runde {round} hatte {name} die besten Chancen.</translation>
        </message>
        <message>
            <source>{name} wins the match on points!</source>
            <translation>{name} gewinnt das Match nach Punkten!</translation>
        </message>
        <message>
            <source>{name} wins the match!</source>
            <translation>{name} gewinnt das Match!</translation>
        </message>
        <message numerus="yes">
            <source>{name} wins with %Ln point(s)!</source>
            <translation>
                <numerusform>{name} gewinnt mit %Ln Punkt!</numerusform>
                <numerusform>{name} gewinnt mit %Ln Punkten!</numerusform>
            </translation>
        </message>
        <message>
            <source>{name}, best of {games}.</source>
            <translation>{name}, die beste von {games}.</translation>
        </message>
        <message>
            <source>{name}, first game.</source>
            <translation>{name}, erste Partie.</translation>
        </message>
        <message>
            <source>{name}, no. {place} of {games}.</source>
            <translation>{name}, Platz {place} von {games}.</translation>
        </message>
        <message>
            <source>{name}, roll {roll} of {rolls}</source>
            <translation>{name}, Wurf {roll} von {rolls}</translation>
        </message>
        <message>
            <source>{name}: {wins}, {points}</source>
            <translation>{name}: {wins}, {points}</translation>
        </message>
        <message>
            <source>{name}: “{remark}”</source>
            <translation>{name}: „{remark}“</translation>
        </message>
        <message>
            <source>{name}’s difficulty</source>
            <translation>Spielstärke von {name}</translation>
        </message>
        <message>
            <source>{name}’s turn</source>
            <translation>{name} ist am Zug</translation>
        </message>
        <message>
            <source>{needs}. {pays}.
Example: {example}.</source>
            <translation>{needs}. {pays}.
Beispiel: {example}.</translation>
        </message>
        <message>
            <source>{number}%</source>
            <translation>{number} %</translation>
        </message>
        <message>
            <source>{old} and {new} have played in the same game, so they cannot be merged.</source>
            <translation>{old} und {new} haben in derselben Partie gespielt und lassen sich deshalb nicht zusammenführen.</translation>
        </message>
        <message>
            <source>{one} or {other}</source>
            <comment>reason</comment>
            <translation>{one} oder {other}</translation>
        </message>
        <message>
            <source>{others} and {last}</source>
            <translation>{others} und {last}</translation>
        </message>
        <message>
            <source>{place}, under {heading}</source>
            <comment>reason</comment>
            <translation>{place}, bei {heading}</translation>
        </message>
        <message>
            <source>{place}: {reason}</source>
            <comment>reason</comment>
            <translation>{place}: {reason}</translation>
        </message>
        <message>
            <source>{points} in {row}</source>
            <translation>{points} bei „{row}“</translation>
        </message>
        <message>
            <source>{points} in {row} with the extra bonus</source>
            <translation>{points} bei „{row}“ mit Extrabonus</translation>
        </message>
        <message>
            <source>{points} points</source>
            <translation>{points} Punkte</translation>
        </message>
        <message>
            <source>{points} points on average</source>
            <translation>im Schnitt {points} Punkte</translation>
        </message>
        <message>
            <source>{points} short of your friend’s {score}</source>
            <translation>{points} unter der Vorgabe von {score}</translation>
        </message>
        <message>
            <source>{reason} ({place})</source>
            <comment>reason</comment>
            <translation>{reason} ({place})</translation>
        </message>
        <message>
            <source>{reason}; not in use: {headings}</source>
            <comment>reason</comment>
            <translation>{reason}; nicht verwendet: {headings}</translation>
        </message>
        <message>
            <source>{right} of {count} right</source>
            <translation>{right} von {count} richtig</translation>
        </message>
        <message>
            <source>{row} can wait: any later turn that goes for it makes it {odds}.</source>
            <translation>„{row}“ kann warten: Jeder spätere Zug darauf schafft es {odds}.</translation>
        </message>
        <message>
            <source>{row} changed</source>
            <translation>„{row}“ geändert</translation>
        </message>
        <message>
            <source>{row} claims the extra bonus, which needs points in Five of a Kind first. Correct {row} before this.</source>
            <translation>„{row}“ beansprucht den Extrabonus, der zuvor Punkte im Fünferpasch braucht. Korrigiere zuerst „{row}“.</translation>
        </message>
        <message>
            <source>{row} for {name}</source>
            <translation>„{row}“ für {name}</translation>
        </message>
        <message>
            <source>{row} is filled, so collect for {other_row}, which is open.</source>
            <translation>„{row}“ ist belegt, also sammle für „{other_row}“, das noch frei ist.</translation>
        </message>
        <message>
            <source>{row} pays only {points} now. A turn that goes for it averages {other_points}.</source>
            <translation>„{row}“ bringt jetzt nur {points}. Ein Zug darauf bringt im Schnitt {other_points}.</translation>
        </message>
        <message>
            <source>{row} pays {points}</source>
            <translation>„{row}“ zählt {points}</translation>
        </message>
        <message numerus="yes">
            <source>{row} would get %Ln point(s).</source>
            <translation>
                <numerusform>„{row}“ brächte %Ln Punkt.</numerusform>
                <numerusform>„{row}“ brächte %Ln Punkte.</numerusform>
            </translation>
        </message>
        <message>
            <source>{row} {odds}</source>
            <translation>{row} {odds}</translation>
        </message>
        <message>
            <source>{scores} · round {round}</source>
            <translation>{scores} · Runde {round}</translation>
        </message>
        <message>
            <source>{score} or more</source>
            <translation>ab {score}</translation>
        </message>
        <message>
            <source>{text!r} is not a list of faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>{text!r} ist keine Liste von Augenzahlen von 1 bis 6</translation>
        </message>
        <message>
            <source>{value} is not a date such as 2026-03-01</source>
            <comment>reason</comment>
            <translation>{value} ist kein Datum wie 2026-03-01</translation>
        </message>
        <message>
            <source>{value} is not a number of points</source>
            <comment>reason</comment>
            <translation>{value} ist keine Punktzahl</translation>
        </message>
        <message>
            <source>{value} per full card</source>
            <translation>{value} pro vollem Zettel</translation>
        </message>
        <message>
            <source>{what} is longer than the limit of 10,000 characters</source>
            <comment>reason</comment>
            <translation>{what} ist länger als die erlaubten 10.000 Zeichen</translation>
        </message>
        <message>
            <source>{what} must be a JSON object, not {value}</source>
            <comment>reason</comment>
            <translation>{what} muss ein JSON-Objekt sein, nicht {value}</translation>
        </message>
    </context>
</TS>
