<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
    <extra-origin>Machine translation. No native speaker has checked it.</extra-origin>
    <context>
        <name>fiveofakind</name>
        <message>
            <source>"in_order" allows no "joker"</source>
            <comment>reason</comment>
            <translation>"in_order" staat geen "joker" toe</translation>
        </message>
        <message>
            <source>"pays" must be a number, all or matched, not {value}</source>
            <comment>reason</comment>
            <translation>"pays" moet een getal, all of matched zijn, niet {value}</translation>
        </message>
        <message>
            <source>"{key}" is empty</source>
            <comment>reason</comment>
            <translation>"{key}" is leeg</translation>
        </message>
        <message>
            <source>"{key}" is missing</source>
            <comment>reason</comment>
            <translation>"{key}" ontbreekt</translation>
        </message>
        <message>
            <source>"{key}" is {value}, not an ISO 8601 time such as 2026-03-01T19:04:00Z</source>
            <comment>reason</comment>
            <translation>"{key}" is {value}, geen ISO 8601-tijd zoals 2026-03-01T19:04:00Z</translation>
        </message>
        <message>
            <source>"{key}" must be a list, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" moet een lijst zijn, niet {value}</translation>
        </message>
        <message>
            <source>"{key}" must be text, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" moet tekst zijn, niet {value}</translation>
        </message>
        <message>
            <source>"{key}" must be true or false, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" moet true of false zijn, niet {value}</translation>
        </message>
        <message>
            <source>"{setting}" must be {least} to {most}, not {value}</source>
            <comment>reason</comment>
            <translation>"{setting}" moet {least} tot en met {most} zijn, niet {value}</translation>
        </message>
        <message>
            <source>"{what}" has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>"{what}" heeft meer dan het maximum van 400 cijfers</translation>
        </message>
        <message>
            <source>"{what}" must be a whole number, not {value}</source>
            <comment>reason</comment>
            <translation>"{what}" moet een geheel getal zijn, niet {value}</translation>
        </message>
        <message numerus="yes">
            <source>%Ln changed</source>
            <translation>
                <numerusform>%Ln gewijzigd</numerusform>
                <numerusform>%Ln gewijzigd</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) played</source>
            <translation>
                <numerusform>%Ln dag gespeeld</numerusform>
                <numerusform>%Ln dagen gespeeld</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) running</source>
            <translation>
                <numerusform>%Ln dag op rij</numerusform>
                <numerusform>%Ln dagen op rij</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln defeat(s)</source>
            <translation>
                <numerusform>%Ln nederlaag</numerusform>
                <numerusform>%Ln nederlagen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln draw(s)</source>
            <translation>
                <numerusform>%Ln keer gelijk</numerusform>
                <numerusform>%Ln keer gelijk</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln fault(s)</source>
            <translation>
                <numerusform>%Ln fout</numerusform>
                <numerusform>%Ln fouten</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln full card(s)</source>
            <translation>
                <numerusform>%Ln volle kaart</numerusform>
                <numerusform>%Ln volle kaarten</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s)</source>
            <translation>
                <numerusform>%Ln partij</numerusform>
                <numerusform>%Ln partijen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s) had two different copies. The one that gave way is in Removed Games:</source>
            <translation>
                <numerusform>Van %Ln partij waren er twee versies. De vervallen versie staat bij Verwijderde partijen:</numerusform>
                <numerusform>Van %Ln partijen waren er twee versies. De vervallen versies staan bij Verwijderde partijen:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln missed problem(s) will come back, from tomorrow on.</source>
            <translation>
                <numerusform>%Ln gemiste opgave komt vanaf morgen terug.</numerusform>
                <numerusform>%Ln gemiste opgaven komen vanaf morgen terug.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more change(s)</source>
            <translation>
                <numerusform>nog %Ln wijziging</numerusform>
                <numerusform>nog %Ln wijzigingen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more game(s) could be rescued.</source>
            <translation>
                <numerusform>Er kon nog %Ln partij worden gered.</numerusform>
                <numerusform>Er konden nog %Ln partijen worden gered.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln new game(s)</source>
            <translation>
                <numerusform>%Ln nieuwe partij</numerusform>
                <numerusform>%Ln nieuwe partijen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln opponent(s)</source>
            <translation>
                <numerusform>%Ln tegenstander</numerusform>
                <numerusform>%Ln tegenstanders</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln player(s)</source>
            <translation>
                <numerusform>%Ln speler</numerusform>
                <numerusform>%Ln spelers</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln point(s)</source>
            <translation>
                <numerusform>%Ln punt</numerusform>
                <numerusform>%Ln punten</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s)</source>
            <translation>
                <numerusform>%Ln worp</numerusform>
                <numerusform>%Ln worpen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) a turn</source>
            <translation>
                <numerusform>%Ln worp per beurt</numerusform>
                <numerusform>%Ln worpen per beurt</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) left</source>
            <translation>
                <numerusform>Nog %Ln worp</numerusform>
                <numerusform>Nog %Ln worpen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored already</source>
            <translation>
                <numerusform>%Ln al opgeslagen</numerusform>
                <numerusform>%Ln al opgeslagen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored game(s) cannot be replayed and will be left out of statistics and exports. The moves are kept in {path}</source>
            <translation>
                <numerusform>%Ln opgeslagen partij is niet na te spelen en blijft buiten statistieken en exports. De zetten zijn bewaard in {path}</numerusform>
                <numerusform>%Ln opgeslagen partijen zijn niet na te spelen en blijven buiten statistieken en exports. De zetten zijn bewaard in {path}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln to go</source>
            <translation>
                <numerusform>nog %Ln</numerusform>
                <numerusform>nog %Ln</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln will be skipped</source>
            <translation>
                <numerusform>%Ln wordt overgeslagen</numerusform>
                <numerusform>%Ln worden overgeslagen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln win(s)</source>
            <translation>
                <numerusform>%Ln zege</numerusform>
                <numerusform>%Ln zeges</numerusform>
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
            <translation>&amp;Opgeven</translation>
        </message>
        <message>
            <source>&amp;About Five of a Kind</source>
            <translation>&amp;Over Five of a Kind</translation>
        </message>
        <message>
            <source>&amp;Actual Size</source>
            <translation>&amp;Ware grootte</translation>
        </message>
        <message>
            <source>&amp;Analysis Board</source>
            <translation>Analyse&amp;bord</translation>
        </message>
        <message>
            <source>&amp;Animation:</source>
            <translation>&amp;Animatie:</translation>
        </message>
        <message>
            <source>&amp;Back to the Set-Up</source>
            <translation>&amp;Naar opstelling</translation>
        </message>
        <message>
            <source>&amp;Bring Back</source>
            <translation>&amp;Terughalen</translation>
        </message>
        <message>
            <source>&amp;Carry On</source>
            <translation>&amp;Doorgaan</translation>
        </message>
        <message>
            <source>&amp;Coach</source>
            <translation>&amp;Coach</translation>
        </message>
        <message>
            <source>&amp;Continue It</source>
            <translation>&amp;Hervatten</translation>
        </message>
        <message>
            <source>&amp;Delete</source>
            <translation>&amp;Wissen</translation>
        </message>
        <message>
            <source>&amp;Discard</source>
            <translation>&amp;Verwerpen</translation>
        </message>
        <message>
            <source>&amp;Empty the Card</source>
            <translation>Kaart &amp;legen</translation>
        </message>
        <message>
            <source>&amp;Enter a Result…</source>
            <translation>&amp;Uitslag invoeren…</translation>
        </message>
        <message>
            <source>&amp;Export Games…</source>
            <translation>Partijen e&amp;xporteren…</translation>
        </message>
        <message>
            <source>&amp;Export…</source>
            <translation>&amp;Exporteren…</translation>
        </message>
        <message>
            <source>&amp;Full Screen</source>
            <translation>&amp;Volledig scherm</translation>
        </message>
        <message>
            <source>&amp;Game</source>
            <translation>&amp;Spel</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>&amp;Help</translation>
        </message>
        <message>
            <source>&amp;Hide</source>
            <translation>Ver&amp;bergen</translation>
        </message>
        <message>
            <source>&amp;Hint</source>
            <translation>&amp;Hint</translation>
        </message>
        <message>
            <source>&amp;Import</source>
            <translation>&amp;Importeren</translation>
        </message>
        <message>
            <source>&amp;Import, Export and Backups…</source>
            <translation>&amp;Import, export en back-ups…</translation>
        </message>
        <message>
            <source>&amp;Import…</source>
            <translation>&amp;Importeren…</translation>
        </message>
        <message>
            <source>&amp;Join</source>
            <translation>&amp;Meedoen</translation>
        </message>
        <message>
            <source>&amp;Join the Game…</source>
            <translation>&amp;Meedoen…</translation>
        </message>
        <message>
            <source>&amp;Language:</source>
            <translation>Taa&amp;l:</translation>
        </message>
        <message>
            <source>&amp;Leave</source>
            <translation>&amp;Verlaten</translation>
        </message>
        <message>
            <source>&amp;Leave Deleted</source>
            <translation>&amp;Gewist laten</translation>
        </message>
        <message>
            <source>&amp;Leave the Game…</source>
            <translation>Partij &amp;verlaten…</translation>
        </message>
        <message>
            <source>&amp;Licence of:</source>
            <translation>&amp;Licentie van:</translation>
        </message>
        <message>
            <source>&amp;Mend the Result…</source>
            <translation>Uitslag &amp;verbeteren…</translation>
        </message>
        <message>
            <source>&amp;Merge</source>
            <translation>&amp;Samenvoegen</translation>
        </message>
        <message>
            <source>&amp;Merge…</source>
            <translation>&amp;Samenvoegen…</translation>
        </message>
        <message>
            <source>&amp;Mute</source>
            <translation>&amp;Geluid uit</translation>
        </message>
        <message>
            <source>&amp;New Game…</source>
            <translation>&amp;Nieuwe partij…</translation>
        </message>
        <message>
            <source>&amp;New Person…</source>
            <translation>&amp;Nieuw persoon…</translation>
        </message>
        <message>
            <source>&amp;Next Mistake</source>
            <translation>Vol&amp;gende fout</translation>
        </message>
        <message>
            <source>&amp;No</source>
            <translation>&amp;Nee</translation>
        </message>
        <message>
            <source>&amp;No, Quit</source>
            <translation>&amp;Nee, afsluiten</translation>
        </message>
        <message>
            <source>&amp;People…</source>
            <translation>&amp;Personen…</translation>
        </message>
        <message>
            <source>&amp;Play On from Here</source>
            <translation>Vanaf hier &amp;doorspelen</translation>
        </message>
        <message>
            <source>&amp;Players</source>
            <translation>S&amp;pelers</translation>
        </message>
        <message>
            <source>&amp;Points to let pass:</source>
            <translation>Tolerantie in &amp;punten:</translation>
        </message>
        <message>
            <source>&amp;Practice</source>
            <translation>&amp;Oefenen</translation>
        </message>
        <message>
            <source>&amp;Preferences…</source>
            <translation>&amp;Voorkeuren…</translation>
        </message>
        <message>
            <source>&amp;Previous Mistake</source>
            <translation>&amp;Vorige fout</translation>
        </message>
        <message>
            <source>&amp;Put It Aside</source>
            <translation>&amp;Parkeren</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>A&amp;fsluiten</translation>
        </message>
        <message>
            <source>&amp;Quit Anyway</source>
            <translation>Toch a&amp;fsluiten</translation>
        </message>
        <message>
            <source>&amp;Remove</source>
            <translation>&amp;Verwijderen</translation>
        </message>
        <message>
            <source>&amp;Replace</source>
            <translation>&amp;Vervangen</translation>
        </message>
        <message>
            <source>&amp;Restore</source>
            <translation>&amp;Herstellen</translation>
        </message>
        <message>
            <source>&amp;Review This Game</source>
            <translation>Deze partij &amp;analyseren</translation>
        </message>
        <message>
            <source>&amp;Roll</source>
            <translation>&amp;Gooien</translation>
        </message>
        <message>
            <source>&amp;Rules and Keys</source>
            <translation>&amp;Regels en toetsen</translation>
        </message>
        <message>
            <source>&amp;Rules:</source>
            <translation>&amp;Regels:</translation>
        </message>
        <message>
            <source>&amp;Save</source>
            <translation>&amp;Opslaan</translation>
        </message>
        <message>
            <source>&amp;Show</source>
            <translation>&amp;Tonen</translation>
        </message>
        <message>
            <source>&amp;Statistics</source>
            <translation>&amp;Statistieken</translation>
        </message>
        <message>
            <source>&amp;Table:</source>
            <translation>&amp;Tafel:</translation>
        </message>
        <message>
            <source>&amp;Tutor</source>
            <translation>&amp;Tutor</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>&amp;Beeld</translation>
        </message>
        <message>
            <source>&amp;Who Played, and When…</source>
            <translation>&amp;Wie speelde wanneer…</translation>
        </message>
        <message>
            <source>&amp;Yes</source>
            <translation>&amp;Ja</translation>
        </message>
        <message>
            <source>&amp;Yes, Abandon It</source>
            <translation>&amp;Ja, opgeven</translation>
        </message>
        <message>
            <source>&amp;Yes, Roll</source>
            <translation>&amp;Ja, gooien</translation>
        </message>
        <message>
            <source>&amp;Yes, Write 0</source>
            <translation>&amp;Ja, 0 noteren</translation>
        </message>
        <message>
            <source>1 time in {count}</source>
            <translation>1 op de {count} keer</translation>
        </message>
        <message>
            <source>1 to 5</source>
            <translation>1 t/m 5</translation>
        </message>
        <message>
            <source>1 to 6</source>
            <translation>1 t/m 6</translation>
        </message>
        <message>
            <source>1990</source>
            <translation>1990</translation>
        </message>
        <message>
            <source>A blank pad</source>
            <translation>Een leeg blok</translation>
        </message>
        <message>
            <source>A calculator. Watches your card and plays to win.</source>
            <translation>Een rekenaar. Let op je kaart en speelt om te winnen.</translation>
        </message>
        <message>
            <source>A change of language waits for the next start.
Translations are made by machine.</source>
            <translation>Een andere taal geldt vanaf de volgende start.
De vertalingen zijn machinaal gemaakt.</translation>
        </message>
        <message>
            <source>A change of table waits for the next turn.</source>
            <translation>Een andere tafel geldt vanaf de volgende beurt.</translation>
        </message>
        <message>
            <source>A chart. The arrow keys read its values.</source>
            <translation>Een grafiek. De pijltoetsen lezen de waarden voor.</translation>
        </message>
        <message>
            <source>A computer’s row cannot be taken back.</source>
            <translation>Een vak van een computer kun je niet terugnemen.</translation>
        </message>
        <message numerus="yes">
            <source>A draw: {name} have %Ln point(s) each.</source>
            <translation>
                <numerusform>Gelijkspel: {name} hebben elk %Ln punt.</numerusform>
                <numerusform>Gelijkspel: {name} hebben elk %Ln punten.</numerusform>
            </translation>
        </message>
        <message>
            <source>A fair day’s work.</source>
            <translation>Een nette dag werk.</translation>
        </message>
        <message>
            <source>A fair die</source>
            <translation>Eerlijke steen</translation>
        </message>
        <message>
            <source>A few minutes to play better</source>
            <translation>In een paar minuten beter spelen</translation>
        </message>
        <message>
            <source>A free dice game under the MIT licence, made with Qt {version}. It works offline.
The 1990 table follows “5 of a Kind” by Erin Monaco.
All languages but English are machine translations.</source>
            <translation>Een vrij dobbelspel onder de MIT-licentie, gemaakt met Qt {version}. Het werkt offline.
De tafel van 1990 volgt ‘5 of a Kind’ van Erin Monaco.
Alle talen behalve Engels zijn machinaal vertaald.</translation>
        </message>
        <message>
            <source>A gambler. Chases the big rolls.</source>
            <translation>Een gokker. Jaagt op de grote worpen.</translation>
        </message>
        <message>
            <source>A game is in progress. Put it aside to continue later, or abandon it?</source>
            <translation>Er is een partij bezig. Wil je die parkeren voor later, of opgeven?</translation>
        </message>
        <message>
            <source>A joker needs the row Five of a Kind.</source>
            <translation>Voor een joker is het vak Vijf gelijke nodig.</translation>
        </message>
        <message numerus="yes">
            <source>A match of %Ln game(s)</source>
            <translation>
                <numerusform>Een match van %Ln partij</numerusform>
                <numerusform>Een match van %Ln partijen</numerusform>
            </translation>
        </message>
        <message>
            <source>A mix of problems</source>
            <translation>Gemengde opgaven</translation>
        </message>
        <message>
            <source>A name that is changed here changes in this game alone.</source>
            <translation>Een naam die je hier wijzigt, verandert alleen in deze partij.</translation>
        </message>
        <message>
            <source>A new best for {name}. The old one was {best}.</source>
            <translation>Een nieuw record voor {name}. Het oude was {best}.</translation>
        </message>
        <message>
            <source>A new best score for {name}!</source>
            <translation>Een nieuw record voor {name}!</translation>
        </message>
        <message>
            <source>A new name keeps all games and statistics.</source>
            <translation>Bij een nieuwe naam blijven alle partijen en statistieken.</translation>
        </message>
        <message>
            <source>A new position</source>
            <translation>Een nieuwe stelling</translation>
        </message>
        <message>
            <source>A par is the price of using up a row, not its average.</source>
            <translation>De norm is de prijs van het opgebruiken van een vak, niet het gemiddelde.</translation>
        </message>
        <message>
            <source>A round figure, at least.</source>
            <translation>In elk geval een rond getal.</translation>
        </message>
        <message>
            <source>A row can be taken back only until the next roll.</source>
            <translation>Een vak terugnemen kan alleen tot de volgende worp.</translation>
        </message>
        <message>
            <source>A row cannot be taken back once someone has joined.</source>
            <translation>Een vak terugnemen kan niet meer als er iemand is bijgekomen.</translation>
        </message>
        <message>
            <source>A sample of one.</source>
            <translation>Een steekproef van één.</translation>
        </message>
        <message>
            <source>A second table for one or two players, in the style of 1990. It comes with the 1990 rules, and Preferences can choose it for the others.</source>
            <translation>Een tweede tafel voor één of twee spelers, in de stijl van 1990. Hij hoort bij de regels van 1990; in Voorkeuren kies je hem ook voor andere regels.</translation>
        </message>
        <message>
            <source>A single game</source>
            <translation>Eén partij</translation>
        </message>
        <message>
            <source>A small correction.</source>
            <translation>Een kleine correctie.</translation>
        </message>
        <message>
            <source>A spreadsheet has the points alone. Only a game file keeps the dice.</source>
            <translation>Een spreadsheet bevat alleen de punten. Alleen een partijbestand bewaart de worpen.</translation>
        </message>
        <message>
            <source>A star marks a win. You can play a missed day later, and your run goes on.</source>
            <translation>Een ster betekent winst. Een gemiste dag kun je inhalen, en je reeks loopt door.</translation>
        </message>
        <message>
            <source>A sum is wrong, and the rows stand</source>
            <comment>reason</comment>
            <translation>Een som klopt niet, en de vakken gelden</translation>
        </message>
        <message numerus="yes">
            <source>A trend takes %Ln more game(s).</source>
            <translation>
                <numerusform>Voor een trend is nog %Ln partij nodig.</numerusform>
                <numerusform>Voor een trend zijn nog %Ln partijen nodig.</numerusform>
            </translation>
        </message>
        <message>
            <source>A turn</source>
            <translation>Een beurt</translation>
        </message>
        <message>
            <source>A turn has only four rolls. Now pick a row to score.</source>
            <translation>Een beurt heeft maar vier worpen. Kies nu een vak.</translation>
        </message>
        <message>
            <source>A turn has only three rolls. Now pick a row to score.</source>
            <translation>Een beurt heeft maar drie worpen. Kies nu een vak.</translation>
        </message>
        <message>
            <source>A turn has only two rolls. Now pick a row to score.</source>
            <translation>Een beurt heeft maar twee worpen. Kies nu een vak.</translation>
        </message>
        <message>
            <source>A write-off, not a mistake.</source>
            <translation>Een afschrijving, geen fout.</translation>
        </message>
        <message>
            <source>A zero in the wrong row</source>
            <translation>Een nul in het verkeerde vak</translation>
        </message>
        <message>
            <source>A zero in {row}</source>
            <translation>Een nul bij ‘{row}’</translation>
        </message>
        <message>
            <source>A&amp;ccount</source>
            <translation>Ba&amp;lans</translation>
        </message>
        <message>
            <source>Abandon</source>
            <translation>Opgeven</translation>
        </message>
        <message>
            <source>Abandon this game and restart with the same players?</source>
            <translation>Deze partij opgeven en opnieuw starten met dezelfde spelers?</translation>
        </message>
        <message>
            <source>Abandon this game and restart? The dice will be the same, so it will count as assisted.</source>
            <translation>Deze partij opgeven en opnieuw starten? De worpen blijven gelijk, dus het telt als partij met hulp.</translation>
        </message>
        <message>
            <source>Abandon this game? It cannot be continued afterwards.</source>
            <translation>Deze partij opgeven? Daarna kun je haar niet meer hervatten.</translation>
        </message>
        <message>
            <source>Abandon this match? Its finished games stay in the statistics.</source>
            <translation>Deze match opgeven? De uitgespeelde partijen blijven in de statistieken.</translation>
        </message>
        <message>
            <source>Abandoned</source>
            <translation>Opgegeven</translation>
        </message>
        <message>
            <source>Abandoned. Another try counts as assisted.</source>
            <translation>Opgegeven. Een nieuwe poging telt als met hulp.</translation>
        </message>
        <message numerus="yes">
            <source>Abandoning ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Opgeven beëindigt de reeks van {name}: %Ln zege.</numerusform>
                <numerusform>Opgeven beëindigt de reeks van {name}: %Ln zeges.</numerusform>
            </translation>
        </message>
        <message>
            <source>About Five of a Kind</source>
            <translation>Over Five of a Kind</translation>
        </message>
        <message>
            <source>About this game</source>
            <translation>Over deze partij</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>Actie</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Toevoegen</translation>
        </message>
        <message>
            <source>Adds games from a game file, a backup or old score sheets.</source>
            <translation>Voegt partijen toe uit een partijbestand, een back-up of oude scorebladen.</translation>
        </message>
        <message>
            <source>Advanced</source>
            <translation>Gevorderd</translation>
        </message>
        <message numerus="yes">
            <source>After %Ln game(s)</source>
            <translation>
                <numerusform>Na %Ln partij</numerusform>
                <numerusform>Na %Ln partijen</numerusform>
            </translation>
        </message>
        <message>
            <source>All files</source>
            <translation>Alle bestanden</translation>
        </message>
        <message>
            <source>All five alike</source>
            <translation>Vijf gelijke</translation>
        </message>
        <message>
            <source>All five dice</source>
            <translation>Alle vijf stenen</translation>
        </message>
        <message>
            <source>All five dice are held. Let one go, or pick a row to score.</source>
            <translation>Je houdt alle vijf stenen vast. Laat er een los, of kies een vak.</translation>
        </message>
        <message>
            <source>All five dice, added up</source>
            <translation>Som van alle vijf stenen</translation>
        </message>
        <message>
            <source>All in a row, like ducks.</source>
            <translation>Netjes op een rij, als eendjes.</translation>
        </message>
        <message>
            <source>All rules</source>
            <translation>Alle regels</translation>
        </message>
        <message>
            <source>All skill, naturally.</source>
            <translation>Puur talent, natuurlijk.</translation>
        </message>
        <message>
            <source>All time</source>
            <translation>Alle jaren</translation>
        </message>
        <message>
            <source>All {count}</source>
            <translation>Alle {count}</translation>
        </message>
        <message>
            <source>Allow take-backs</source>
            <translation>Terugnemen toestaan</translation>
        </message>
        <message>
            <source>Also after a zero in Five of a Kind</source>
            <translation>Ook na een nul bij Vijf gelijke</translation>
        </message>
        <message>
            <source>Among their own games: {ranks}</source>
            <translation>Tussen de eigen partijen: {ranks}</translation>
        </message>
        <message>
            <source>An extra bonus needs the row Five of a Kind.</source>
            <translation>Voor een extra bonus is het vak Vijf gelijke nodig.</translation>
        </message>
        <message>
            <source>An outlier.</source>
            <translation>Een uitschieter.</translation>
        </message>
        <message>
            <source>Analysis Board</source>
            <translation>Analysebord</translation>
        </message>
        <message>
            <source>And they said it wasn’t a strategy.</source>
            <translation>En dat zou geen strategie zijn.</translation>
        </message>
        <message>
            <source>Another challenge</source>
            <translation>Een andere uitdaging</translation>
        </message>
        <message>
            <source>Another match?</source>
            <translation>Nog een match?</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Alle</translation>
        </message>
        <message>
            <source>Any dice</source>
            <translation>Alle stenen</translation>
        </message>
        <message>
            <source>Any open row</source>
            <translation>Elk vrij vak</translation>
        </message>
        <message>
            <source>Appearance</source>
            <translation>Uiterlijk</translation>
        </message>
        <message>
            <source>Are the dice fair?</source>
            <translation>Zijn de stenen eerlijk?</translation>
        </message>
        <message>
            <source>Are you getting better?</source>
            <translation>Word je beter?</translation>
        </message>
        <message>
            <source>As forecast.</source>
            <translation>Zoals geraamd.</translation>
        </message>
        <message>
            <source>As on home computers: no bonuses, and cheaper straights.</source>
            <translation>Zoals op de homecomputer: geen bonussen, en goedkopere straten.</translation>
        </message>
        <message>
            <source>Ask for a hint, or put it away</source>
            <translation>Een hint vragen of verbergen</translation>
        </message>
        <message>
            <source>Assisted</source>
            <translation>Met hulp</translation>
        </message>
        <message>
            <source>At this table a written row is final. Set a Table can allow take-backs.</source>
            <translation>Aan deze tafel is een ingevuld vak definitief. Bij Tafel opzetten kun je terugnemen toestaan.</translation>
        </message>
        <message>
            <source>Average dice</source>
            <translation>Gemiddeld geluk</translation>
        </message>
        <message>
            <source>Average of each row</source>
            <translation>Gemiddelde per vak</translation>
        </message>
        <message>
            <source>Average of the last {count}</source>
            <translation>Gemiddelde van de laatste {count}</translation>
        </message>
        <message>
            <source>Average points</source>
            <translation>Gemiddelde punten</translation>
        </message>
        <message>
            <source>Average score</source>
            <translation>Gemiddelde</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>Terug</translation>
        </message>
        <message>
            <source>Back to the Game</source>
            <translation>Terug naar partij</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>Back-ups</translation>
        </message>
        <message>
            <source>Bear</source>
            <translation>Beer</translation>
        </message>
        <message>
            <source>Bearded man in a woolly hat</source>
            <translation>Man met baard en wollen muts</translation>
        </message>
        <message>
            <source>Beaten: {levels}</source>
            <translation>Verslagen: {levels}</translation>
        </message>
        <message>
            <source>Before that it was {before}.</source>
            <translation>Daarvoor was het {before}.</translation>
        </message>
        <message>
            <source>Before the first roll</source>
            <translation>Vóór de eerste worp</translation>
        </message>
        <message>
            <source>Before you score, ask whether another roll could make more of the dice.</source>
            <translation>Vraag je vóór het noteren af of nog een worp meer kan opleveren.</translation>
        </message>
        <message>
            <source>Beginner</source>
            <translation>Beginner</translation>
        </message>
        <message>
            <source>Begun before, so it counts as assisted</source>
            <translation>Eerder begonnen, telt dus als met hulp</translation>
        </message>
        <message>
            <source>Best</source>
            <comment>a grade</comment>
            <translation>Optimaal</translation>
        </message>
        <message>
            <source>Best losing score</source>
            <translation>Hoogste verliezende score</translation>
        </message>
        <message>
            <source>Best of nine?</source>
            <translation>Wie het eerst vijf wint?</translation>
        </message>
        <message>
            <source>Best scores</source>
            <translation>Beste scores</translation>
        </message>
        <message>
            <source>Best: {move}</source>
            <translation>Het best: {move}</translation>
        </message>
        <message>
            <source>Better: {move}</source>
            <translation>Beter: {move}</translation>
        </message>
        <message>
            <source>Between two players the higher total won, whoever else sat at the table.</source>
            <translation>Tussen twee spelers won het hoogste totaal, wie er verder ook aan tafel zat.</translation>
        </message>
        <message>
            <source>Blue</source>
            <translation>Blauw</translation>
        </message>
        <message>
            <source>Blunder</source>
            <translation>Blunder</translation>
        </message>
        <message>
            <source>Bonus at {target}</source>
            <translation>Bonus vanaf {target}</translation>
        </message>
        <message>
            <source>Boy in a cap</source>
            <translation>Jongen met pet</translation>
        </message>
        <message>
            <source>Bring Back &amp;All Deleted</source>
            <translation>&amp;Alle gewiste terughalen</translation>
        </message>
        <message>
            <source>Bring them back?</source>
            <translation>Terughalen?</translation>
        </message>
        <message numerus="yes">
            <source>Brought back %Ln game(s).</source>
            <translation>
                <numerusform>%Ln partij teruggehaald.</numerusform>
                <numerusform>%Ln partijen teruggehaald.</numerusform>
            </translation>
        </message>
        <message>
            <source>C&amp;lear the Record…</source>
            <translation>A&amp;rchief legen…</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Annuleren</translation>
        </message>
        <message>
            <source>Card Only</source>
            <translation>Alleen kaart</translation>
        </message>
        <message>
            <source>Cards whose upper section earned its bonus, finished or not.</source>
            <translation>Kaarten waarvan de bovenste helft de bonus haalde, vol of niet.</translation>
        </message>
        <message>
            <source>Casual</source>
            <translation>Amateur</translation>
        </message>
        <message>
            <source>Cat</source>
            <translation>Kat</translation>
        </message>
        <message>
            <source>Challenge “{code}”</source>
            <translation>Uitdaging ‘{code}’</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>Kans</translation>
        </message>
        <message>
            <source>Chance of winning</source>
            <translation>Winstkans</translation>
        </message>
        <message>
            <source>Chance takes any dice, so save it for a roll that would cost more.</source>
            <translation>In Kans past elke worp, dus bewaar het voor een worp die meer zou kosten.</translation>
        </message>
        <message>
            <source>Change whatever your family plays differently.</source>
            <translation>Wijzig wat jullie thuis anders spelen.</translation>
        </message>
        <message>
            <source>Changing the record…</source>
            <translation>Archief wijzigen…</translation>
        </message>
        <message>
            <source>Chasing straights</source>
            <translation>Op straten jagen</translation>
        </message>
        <message>
            <source>Chi-square {value} with 5 degrees of freedom, p = {p}</source>
            <translation>Chi-kwadraat {value} met 5 vrijheidsgraden, p = {p}</translation>
        </message>
        <message>
            <source>Choose a point to open that game.</source>
            <translation>Kies een punt om die partij te openen.</translation>
        </message>
        <message>
            <source>Choose a point to review that game.</source>
            <translation>Kies een punt om die partij te analyseren.</translation>
        </message>
        <message>
            <source>Choose another subject below.</source>
            <translation>Kies hieronder een ander onderwerp.</translation>
        </message>
        <message>
            <source>Choose the rules to compare points too.</source>
            <translation>Kies de regels om ook punten te vergelijken.</translation>
        </message>
        <message>
            <source>Choosing problems…</source>
            <translation>Opgaven kiezen…</translation>
        </message>
        <message>
            <source>Clear the Record</source>
            <translation>Archief legen</translation>
        </message>
        <message>
            <source>Clear the games of all people, under all rules? They move to Removed Games, from where you can bring them back. Unfinished games stay.</source>
            <translation>De partijen van iedereen wissen, onder alle regels? Ze gaan naar Verwijderde partijen, waar je ze kunt terughalen. Lopende partijen blijven.</translation>
        </message>
        <message>
            <source>Click Record Score, or press Enter, to write it.</source>
            <translation>Klik op Noteren of druk op Enter.</translation>
        </message>
        <message>
            <source>Click Roll, or press R, to throw the dice.</source>
            <translation>Klik op Gooien of druk op R om te dobbelen.</translation>
        </message>
        <message>
            <source>Click a cell to write or correct it, or enter your five dice.</source>
            <translation>Klik op een vak om het in te vullen of te verbeteren, of voer je worp in.</translation>
        </message>
        <message>
            <source>Click a heading to sort, or press Space in its column.</source>
            <translation>Klik op een kop om te sorteren, of druk in die kolom op de spatiebalk.</translation>
        </message>
        <message>
            <source>Click any cell, or move to it and type the points.</source>
            <translation>Klik op een vak, of ga erheen en typ de punten.</translation>
        </message>
        <message>
            <source>Click dice to hold them and roll again, or pick a row on the card.</source>
            <translation>Klik op stenen om ze vast te houden en gooi weer, of kies een vak.</translation>
        </message>
        <message>
            <source>Click the GO arrow for the next game.</source>
            <translation>Klik op de GO-pijl voor de volgende partij.</translation>
        </message>
        <message>
            <source>Click the GO arrow to play again.</source>
            <translation>Klik op de GO-pijl om nog eens te spelen.</translation>
        </message>
        <message>
            <source>Click the GO arrow, or press R, to roll.</source>
            <translation>Klik op de GO-pijl of druk op R om te gooien.</translation>
        </message>
        <message>
            <source>Click the dice to roll again, then GO. Or click a row to score.</source>
            <translation>Klik op de stenen die je overgooit, dan op GO. Of klik op een vak.</translation>
        </message>
        <message>
            <source>Click the graph or use the arrow keys. “!” marks a mistake.</source>
            <translation>Klik in de grafiek of gebruik de pijltoetsen. ‘!’ is een fout.</translation>
        </message>
        <message>
            <source>Click the stop sign to quit, which keeps the game. Right-click it to restart.</source>
            <translation>Klik op het stopbord om af te sluiten; de partij blijft bewaard. Rechtsklik om opnieuw te starten.</translation>
        </message>
        <message>
            <source>Click to quit. Right-click to restart.</source>
            <translation>Klik om af te sluiten. Rechtsklik om opnieuw te starten.</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Sluiten</translation>
        </message>
        <message>
            <source>Close without importing? What you have mended here will be lost.</source>
            <translation>Sluiten zonder te importeren? Wat je hier hebt verbeterd, gaat verloren.</translation>
        </message>
        <message>
            <source>Close without saving these totals?</source>
            <translation>Sluiten zonder deze totalen op te slaan?</translation>
        </message>
        <message>
            <source>Coach</source>
            <translation>Coach</translation>
        </message>
        <message>
            <source>Collecting the wrong number</source>
            <translation>Het verkeerde getal sparen</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Kleur</translation>
        </message>
        <message>
            <source>Confirm or cancel a zero</source>
            <translation>Een nul bevestigen of annuleren</translation>
        </message>
        <message>
            <source>Congratulations on your first game! These are the scores to beat.</source>
            <translation>Gefeliciteerd met jullie eerste partij! Dit zijn de scores om te verslaan.</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}!</source>
            <translation>Gefeliciteerd met je eerste partij, {name}!</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}! {total} is the score to beat.</source>
            <translation>Gefeliciteerd met je eerste partij, {name}! {total} is de score om te verslaan.</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>Hervatten</translation>
        </message>
        <message>
            <source>Continue in round {round}</source>
            <translation>Hervatten in ronde {round}</translation>
        </message>
        <message>
            <source>Cop&amp;y Result</source>
            <translation>Uitslag &amp;kopiëren</translation>
        </message>
        <message>
            <source>Copied</source>
            <translation>Gekopieerd</translation>
        </message>
        <message>
            <source>Copy Result</source>
            <translation>Uitslag kopiëren</translation>
        </message>
        <message>
            <source>Correct {row} for {name}</source>
            <translation>‘{row}’ van {name} verbeteren</translation>
        </message>
        <message>
            <source>Corrected for {name}: {new}, not {old}.</source>
            <translation>Verbeterd voor {name}: {new}, niet {old}.</translation>
        </message>
        <message>
            <source>Costliest decision: round {round}, {points} points</source>
            <translation>Duurste keuze: ronde {round}, {points} punten</translation>
        </message>
        <message>
            <source>Costliest decision: {name}, round {round}, {points} points</source>
            <translation>Duurste keuze: {name}, ronde {round}, {points} punten</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Donker</translation>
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
            <translation>Datum, dag eerst</translation>
        </message>
        <message>
            <source>Date, month first</source>
            <translation>Datum, maand eerst</translation>
        </message>
        <message>
            <source>Day</source>
            <translation>Dag</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Wissen</translation>
        </message>
        <message>
            <source>Delete the game of {date}, played by {names}? It moves to Removed Games, and no longer counts for anyone.</source>
            <translation>De partij van {date}, gespeeld door {names}, wissen? Ze gaat naar Verwijderde partijen en telt voor niemand meer mee.</translation>
        </message>
        <message>
            <source>Delete {rules}? The games played under them stay in the record.</source>
            <translation>‘{rules}’ wissen? De partijen met deze regels blijven in het archief.</translation>
        </message>
        <message>
            <source>Deleted on {date}</source>
            <translation>Gewist op {date}</translation>
        </message>
        <message>
            <source>Delete…</source>
            <translation>Wissen…</translation>
        </message>
        <message>
            <source>Destroy</source>
            <translation>Definitief wissen</translation>
        </message>
        <message numerus="yes">
            <source>Destroy %Ln removed game(s) for good? This cannot be undone.</source>
            <translation>
                <numerusform>%Ln verwijderde partij definitief wissen? Dit kun je niet ongedaan maken.</numerusform>
                <numerusform>%Ln verwijderde partijen definitief wissen? Dit kun je niet ongedaan maken.</numerusform>
            </translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>Dobbelstenen</translation>
        </message>
        <message>
            <source>Dice that are alike, even low ones, usually beat odd high dice.</source>
            <translation>Gelijke stenen, ook lage, zijn meestal beter dan losse hoge.</translation>
        </message>
        <message>
            <source>Dice thrown: {count}</source>
            <translation>Gegooide stenen: {count}</translation>
        </message>
        <message>
            <source>Die {position}: not rolled yet</source>
            <translation>Steen {position}: nog niet gegooid</translation>
        </message>
        <message>
            <source>Die {position}: {face}, {state}</source>
            <translation>Steen {position}: {face}, {state}</translation>
        </message>
        <message>
            <source>Difficulty</source>
            <translation>Sterkte</translation>
        </message>
        <message>
            <source>Difficulty in seat {number}</source>
            <translation>Sterkte op plaats {number}</translation>
        </message>
        <message>
            <source>Discard your changes to the rules?</source>
            <translation>Je wijzigingen in de regels verwerpen?</translation>
        </message>
        <message>
            <source>Disk quota exceeded</source>
            <comment>reason</comment>
            <translation>Je schijfquotum is op</translation>
        </message>
        <message>
            <source>Distribution of scores</source>
            <translation>Verdeling van de scores</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Klaar</translation>
        </message>
        <message>
            <source>Done for today</source>
            <translation>Klaar voor vandaag</translation>
        </message>
        <message>
            <source>Don’t mind me.</source>
            <translation>Let maar niet op mij.</translation>
        </message>
        <message>
            <source>Draw</source>
            <comment>a result</comment>
            <translation>Gelijk</translation>
        </message>
        <message>
            <source>Drawn, {own} to {other}</source>
            <translation>Gelijk, {own} tegen {other}</translation>
        </message>
        <message>
            <source>Draws</source>
            <translation>Gelijk</translation>
        </message>
        <message>
            <source>During a game</source>
            <translation>Tijdens het spel</translation>
        </message>
        <message>
            <source>E&amp;mpty…</source>
            <translation>Lijst &amp;legen…</translation>
        </message>
        <message>
            <source>Each rule set has its own statistics. {name} last played {rules}.</source>
            <translation>Elke regelset heeft eigen statistieken. {name} speelde het laatst ‘{rules}’.</translation>
        </message>
        <message>
            <source>Each turn, roll up to four times and score the dice in one row.</source>
            <translation>Gooi per beurt hooguit vier keer en noteer de worp in één vak.</translation>
        </message>
        <message>
            <source>Each turn, roll up to three times and score the dice in one row.</source>
            <translation>Gooi per beurt hooguit drie keer en noteer de worp in één vak.</translation>
        </message>
        <message>
            <source>Each turn, roll up to twice and score the dice in one row.</source>
            <translation>Gooi per beurt hooguit twee keer en noteer de worp in één vak.</translation>
        </message>
        <message>
            <source>Easy</source>
            <translation>Makkelijk</translation>
        </message>
        <message>
            <source>Eight More</source>
            <translation>Nog acht</translation>
        </message>
        <message>
            <source>Empty the Cell</source>
            <translation>Vak legen</translation>
        </message>
        <message>
            <source>End</source>
            <comment>of a replay</comment>
            <translation>Eind</translation>
        </message>
        <message>
            <source>Enter</source>
            <comment>the key</comment>
            <translation>Enter</translation>
        </message>
        <message numerus="yes">
            <source>Enter %Ln more face(s). Backspace takes one away.</source>
            <translation>
                <numerusform>Voer nog %Ln steen in. Backspace haalt er een weg.</numerusform>
                <numerusform>Voer nog %Ln stenen in. Backspace haalt er een weg.</numerusform>
            </translation>
        </message>
        <message>
            <source>Enter Dice</source>
            <translation>Worp invoeren</translation>
        </message>
        <message>
            <source>Enter Your Name…</source>
            <translation>Naam invoeren…</translation>
        </message>
        <message>
            <source>Enter a Result</source>
            <translation>Uitslag invoeren</translation>
        </message>
        <message>
            <source>Enter a {face}</source>
            <translation>Een {face} invoeren</translation>
        </message>
        <message>
            <source>Enter every roll</source>
            <translation>Elke worp invoeren</translation>
        </message>
        <message>
            <source>Enter the five dice.</source>
            <translation>Voer de vijf stenen in.</translation>
        </message>
        <message>
            <source>Enter your five dice first.</source>
            <translation>Voer eerst je vijf stenen in.</translation>
        </message>
        <message>
            <source>Equal to the best of {name}’s {games} games.</source>
            <translation>Gelijk aan de beste van de {games} partijen van {name}.</translation>
        </message>
        <message>
            <source>Every field lies fallow some year.</source>
            <translation>Elke akker ligt weleens braak.</translation>
        </message>
        <message>
            <source>Every game counts from its first roll. Play one, or import your games from another computer.</source>
            <translation>Elke partij telt vanaf de eerste worp. Speel er een, of importeer je partijen van een andere computer.</translation>
        </message>
        <message>
            <source>Every game in the record, whatever the filters</source>
            <translation>Alle partijen in het archief, ongeacht de filters</translation>
        </message>
        <message>
            <source>Every game is played, and the totals are added up.</source>
            <translation>Alle partijen worden gespeeld en de totalen opgeteld.</translation>
        </message>
        <message>
            <source>Every roll that left five alike, scored or rolled away, in any game.</source>
            <translation>Elke worp met vijf gelijke, genoteerd of overgegooid, in alle partijen.</translation>
        </message>
        <message>
            <source>Every written row, and every bonus.</source>
            <translation>Elk ingevuld vak, en elke bonus.</translation>
        </message>
        <message>
            <source>Everyone gets the same dice. That reduces luck, but does not remove it.</source>
            <translation>Iedereen krijgt dezelfde worpen. Geluk telt dan minder, maar nog wel.</translation>
        </message>
        <message>
            <source>Everyone needs a name.</source>
            <translation>Iedereen heeft een naam nodig.</translation>
        </message>
        <message>
            <source>Everyone’s first game under these rules. These are the scores to beat.</source>
            <translation>Voor iedereen de eerste partij met deze regels. Dit zijn de scores om te verslaan.</translation>
        </message>
        <message>
            <source>Exactly {dice}</source>
            <translation>Precies {dice}</translation>
        </message>
        <message>
            <source>Example</source>
            <translation>Voorbeeld</translation>
        </message>
        <message>
            <source>Expected total</source>
            <translation>Verwacht totaal</translation>
        </message>
        <message>
            <source>Expected total {total}: {now} this turn and {later} in later turns.</source>
            <translation>Verwacht totaal {total}: {now} in deze beurt en {later} in latere beurten.</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>Expert</translation>
        </message>
        <message>
            <source>Export Games</source>
            <translation>Partijen exporteren</translation>
        </message>
        <message>
            <source>Export Games…</source>
            <translation>Partijen exporteren…</translation>
        </message>
        <message>
            <source>Export a &amp;Spreadsheet…</source>
            <translation>&amp;Spreadsheet maken…</translation>
        </message>
        <message>
            <source>Export a Spreadsheet</source>
            <translation>Spreadsheet exporteren</translation>
        </message>
        <message numerus="yes">
            <source>Exported %Ln game(s) to {path}</source>
            <translation>
                <numerusform>%Ln partij geëxporteerd naar {path}</numerusform>
                <numerusform>%Ln partijen geëxporteerd naar {path}</numerusform>
            </translation>
        </message>
        <message>
            <source>Exporting games…</source>
            <translation>Partijen exporteren…</translation>
        </message>
        <message>
            <source>Extra bonus</source>
            <translation>Extra bonus</translation>
        </message>
        <message>
            <source>Extra bonus: {bonus}!</source>
            <translation>Extra bonus: {bonus}!</translation>
        </message>
        <message>
            <source>Face</source>
            <translation>Ogen</translation>
        </message>
        <message>
            <source>Fair dice come out at least this uneven {share} of the time.</source>
            <translation>Eerlijke stenen vallen in {share} van de gevallen minstens zo ongelijk.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven less than {share} of the time. Repeated seeds or imported games with invented rolls can cause that.</source>
            <translation>Eerlijke stenen vallen in minder dan {share} van de gevallen zo ongelijk. Dat kan komen door herhaalde seeds of geïmporteerde partijen met verzonnen worpen.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven {share} of the time. More games will tell.</source>
            <translation>Eerlijke stenen vallen in {share} van de gevallen zo ongelijk. Meer partijen zullen het uitwijzen.</translation>
        </message>
        <message>
            <source>Family</source>
            <translation>Familie</translation>
        </message>
        <message>
            <source>Fast</source>
            <translation>Snel</translation>
        </message>
        <message>
            <source>Faults and notes</source>
            <translation>Fouten en notities</translation>
        </message>
        <message>
            <source>Felt</source>
            <translation>Vilt</translation>
        </message>
        <message>
            <source>File name too long</source>
            <comment>reason</comment>
            <translation>De bestandsnaam is te lang</translation>
        </message>
        <message>
            <source>File too large</source>
            <comment>reason</comment>
            <translation>Het bestand is te groot</translation>
        </message>
        <message>
            <source>Filed under income.</source>
            <translation>Geboekt als inkomsten.</translation>
        </message>
        <message>
            <source>Fill a card, and its score will appear here.</source>
            <translation>Maak een kaart vol, dan verschijnt de score hier.</translation>
        </message>
        <message>
            <source>Fill every row of your card, one row each turn. The highest total wins.</source>
            <translation>Vul alle vakken van je kaart, één per beurt. Het hoogste totaal wint.</translation>
        </message>
        <message>
            <source>Final cards</source>
            <translation>De volle kaarten</translation>
        </message>
        <message>
            <source>Final score</source>
            <translation>Eindstand</translation>
        </message>
        <message>
            <source>Fine weather you’re having.</source>
            <translation>Mooi weertje daar bij jou.</translation>
        </message>
        <message>
            <source>Finish</source>
            <translation>Afronden</translation>
        </message>
        <message>
            <source>Finish a game against a computer or a friend, and it will appear here.</source>
            <translation>Speel een partij uit tegen een computer of een vriend, dan verschijnt die hier.</translation>
        </message>
        <message>
            <source>Finish a game without hints, and the coach will grade your play.</source>
            <translation>Speel een partij uit zonder hints, dan beoordeelt de coach je spel.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then empty the cell.</source>
            <translation>Maak eerst de beurt af en maak dan het vak leeg.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then write the other card.</source>
            <translation>Maak eerst de beurt af en vul dan de andere kaart in.</translation>
        </message>
        <message>
            <source>Finished</source>
            <translation>Voltooid</translation>
        </message>
        <message>
            <source>Finished games of two or more seats. Abandoning a game is not a loss.</source>
            <translation>Uitgespeelde partijen met twee of meer spelers. Opgeven is geen nederlaag.</translation>
        </message>
        <message>
            <source>Five of a Kind</source>
            <comment>the row</comment>
            <translation>Vijf gelijke</translation>
        </message>
        <message>
            <source>Five of a Kind cannot start.</source>
            <translation>Five of a Kind kan niet starten.</translation>
        </message>
        <message>
            <source>Five of a kind!</source>
            <translation>Vijf gelijke!</translation>
        </message>
        <message numerus="yes">
            <source>Five of a kind! Pick “{row}” on the card for %Ln point(s).</source>
            <translation>
                <numerusform>Vijf gelijke! Kies ‘{row}’ op de kaart voor %Ln punt.</numerusform>
                <numerusform>Vijf gelijke! Kies ‘{row}’ op de kaart voor %Ln punten.</numerusform>
            </translation>
        </message>
        <message>
            <source>Five-kind rolls</source>
            <translation>Vijf gelijke</translation>
        </message>
        <message>
            <source>Five-kind rolls in a game</source>
            <translation>Vijf gelijke in één spel</translation>
        </message>
        <message>
            <source>Fives</source>
            <translation>Vijven</translation>
        </message>
        <message>
            <source>Fixed points</source>
            <translation>Vaste punten</translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the file’s copy now counts. The earlier one is in Removed Games:</source>
            <translation>
                <numerusform>Van %Ln partij telt nu de versie uit het bestand. De vorige staat bij Verwijderde partijen:</numerusform>
                <numerusform>Van %Ln partijen telt nu de versie uit het bestand. De vorige staat bij Verwijderde partijen:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the record’s copy still counts. The file’s is in Removed Games:</source>
            <translation>
                <numerusform>Van %Ln partij telt nog de versie uit het archief. Die uit het bestand staat bij Verwijderde partijen:</numerusform>
                <numerusform>Van %Ln partijen telt nog de versie uit het archief. Die uit het bestand staat bij Verwijderde partijen:</numerusform>
            </translation>
        </message>
        <message>
            <source>For five alike, once Five of a Kind holds points.</source>
            <translation>Voor vijf gelijke, zodra er punten bij Vijf gelijke staan.</translation>
        </message>
        <message>
            <source>For hints on holding, the tutor and the review. Otherwise only points are kept.</source>
            <translation>Voor hints bij het vasthouden, de tutor en de analyse. Anders blijven alleen de punten bewaard.</translation>
        </message>
        <message>
            <source>For the win</source>
            <translation>Op winst</translation>
        </message>
        <message>
            <source>For your next game:</source>
            <translation>Voor je volgende partij:</translation>
        </message>
        <message>
            <source>For {name} this game counts as abandoned, and the card cannot be taken up again. For the others nothing changes.</source>
            <translation>Voor {name} telt deze partij als opgegeven, en de kaart is niet meer op te pakken. Voor de anderen verandert er niets.</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>Verder</translation>
        </message>
        <message>
            <source>Four of a Kind</source>
            <translation>Carré</translation>
        </message>
        <message>
            <source>Four or more alike</source>
            <translation>Minstens vier gelijke</translation>
        </message>
        <message>
            <source>Fours</source>
            <translation>Vieren</translation>
        </message>
        <message>
            <source>Fox</source>
            <translation>Vos</translation>
        </message>
        <message>
            <source>Friends who use the same code and rules get the same game.</source>
            <translation>Vrienden met dezelfde code en regels krijgen dezelfde partij.</translation>
        </message>
        <message>
            <source>Frog</source>
            <translation>Kikker</translation>
        </message>
        <message>
            <source>From your game of {date}</source>
            <translation>Uit je partij van {date}</translation>
        </message>
        <message>
            <source>Full House</source>
            <translation>Full house</translation>
        </message>
        <message>
            <source>Full screen</source>
            <translation>Volledig scherm</translation>
        </message>
        <message>
            <source>Further five alike are ordinary dice.</source>
            <translation>Nog eens vijf gelijke is een gewone worp.</translation>
        </message>
        <message>
            <source>Further five alike fit any lower row, if their upper row is written.</source>
            <translation>Nog eens vijf gelijke past in elk vak onder, als hun vak boven is ingevuld.</translation>
        </message>
        <message>
            <source>Further five alike take their upper row, or else fit any lower one.</source>
            <translation>Nog eens vijf gelijke gaat in hun vak boven, en past anders overal onder.</translation>
        </message>
        <message>
            <source>GO: roll</source>
            <translation>GO: gooien</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>of a match</comment>
            <translation>Partij</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>one that is played</comment>
            <translation>Partij</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>reason</comment>
            <translation>Partij</translation>
        </message>
        <message>
            <source>Game by game</source>
            <translation>Per partij</translation>
        </message>
        <message>
            <source>Game file</source>
            <translation>Partijbestand</translation>
        </message>
        <message>
            <source>Game files, backups and score sheets</source>
            <translation>Partijbestanden, back-ups en scorebladen</translation>
        </message>
        <message>
            <source>Game of {date}</source>
            <translation>Partij van {date}</translation>
        </message>
        <message>
            <source>Game {game} of {games}</source>
            <translation>Partij {game} van {games}</translation>
        </message>
        <message>
            <source>Games</source>
            <translation>Partijen</translation>
        </message>
        <message>
            <source>Games against a computer count for a winning streak, so only one can be unfinished under these rules. Continue this one, or abandon it and start afresh?</source>
            <translation>Partijen tegen een computer tellen voor een zegereeks, dus met deze regels kan er maar één lopen. Deze hervatten, of opgeven en opnieuw beginnen?</translation>
        </message>
        <message>
            <source>Games played</source>
            <translation>Gespeelde partijen</translation>
        </message>
        <message>
            <source>Games played with hints, the tutor or a seed, and repeated challenges.</source>
            <translation>Partijen met hints, de tutor of een seed, en herhaalde uitdagingen.</translation>
        </message>
        <message>
            <source>Games started. A game starts with its first roll.</source>
            <translation>Begonnen partijen. Een partij begint met de eerste worp.</translation>
        </message>
        <message>
            <source>Games, by date</source>
            <translation>Partijen op datum</translation>
        </message>
        <message>
            <source>Getting {count} of each face is enough, with {spare} to spare.</source>
            <translation>Van elk getal {count} is genoeg, met {spare} over.</translation>
        </message>
        <message>
            <source>Getting {count} of each face is just enough.</source>
            <translation>Van elk getal {count} is net genoeg.</translation>
        </message>
        <message>
            <source>Girl with pigtails</source>
            <translation>Meisje met vlechten</translation>
        </message>
        <message>
            <source>Go for a straight only when nothing else is as promising.</source>
            <translation>Ga alleen voor een straat als niets anders evenveel belooft.</translation>
        </message>
        <message>
            <source>Gold</source>
            <translation>Goud</translation>
        </message>
        <message>
            <source>Good</source>
            <comment>a grade</comment>
            <translation>Goed</translation>
        </message>
        <message>
            <source>Grandfather with a bow tie</source>
            <translation>Opa met vlinderdas</translation>
        </message>
        <message>
            <source>Grandmother with pearls</source>
            <translation>Oma met parels</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>Groen</translation>
        </message>
        <message>
            <source>Habit</source>
            <translation>Gewoonte</translation>
        </message>
        <message>
            <source>Happens to the best of barns.</source>
            <translation>Dat overkomt de beste boer.</translation>
        </message>
        <message>
            <source>Hard</source>
            <translation>Moeilijk</translation>
        </message>
        <message>
            <source>Have you tried checkers?</source>
            <translation>Al eens dammen geprobeerd?</translation>
        </message>
        <message>
            <source>He went for {row}.</source>
            <translation>Hij ging voor ‘{row}’.</translation>
        </message>
        <message>
            <source>Head to head</source>
            <translation>Onderling</translation>
        </message>
        <message>
            <source>Headings</source>
            <translation>Koppen</translation>
        </message>
        <message>
            <source>Here you mark the dice that go, not those that stay: click a die, or press 1 to 5, and it turns into a small arrow.</source>
            <translation>Hier markeer je de stenen die weggaan, niet die blijven: klik op een steen of druk op 1 t/m 5, en hij wordt een pijltje.</translation>
        </message>
        <message>
            <source>Hey, those were mine.</source>
            <translation>Hé, die waren van mij.</translation>
        </message>
        <message>
            <source>Highest score</source>
            <translation>Hoogste score</translation>
        </message>
        <message>
            <source>Hint</source>
            <translation>Hint</translation>
        </message>
        <message>
            <source>Hint: {move}</source>
            <translation>Hint: {move}</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Partijen</translation>
        </message>
        <message>
            <source>Hm. Showy.</source>
            <translation>Hm. Opzichtig.</translation>
        </message>
        <message>
            <source>Hold a die, or let it go</source>
            <translation>Een steen vasthouden of loslaten</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, once more.</source>
            <translation>Houd vast wat je wilt en gooi de andere stenen nog één keer.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to three times more.</source>
            <translation>Houd vast wat je wilt en gooi de andere stenen nog hooguit drie keer.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to twice more.</source>
            <translation>Houd vast wat je wilt en gooi de andere stenen nog hooguit twee keer.</translation>
        </message>
        <message>
            <source>Hold every die that already helps, and roll only the others.</source>
            <translation>Houd elke steen vast die al helpt, en gooi alleen de andere.</translation>
        </message>
        <message>
            <source>Hold only the dice that your plan needs, and roll the rest.</source>
            <translation>Houd alleen de stenen vast die je plan nodig heeft, en gooi de rest.</translation>
        </message>
        <message>
            <source>House Rules</source>
            <translation>Huisregels</translation>
        </message>
        <message>
            <source>House Rules…</source>
            <translation>Huisregels…</translation>
        </message>
        <message>
            <source>House rules {code}</source>
            <translation>Huisregels {code}</translation>
        </message>
        <message>
            <source>How much the rolls raised or lowered the expected total, added up.</source>
            <translation>Hoeveel de worpen het verwachte totaal verhoogden of verlaagden, opgeteld.</translation>
        </message>
        <message>
            <source>How often the person on the left finished ahead, behind and level.</source>
            <translation>Hoe vaak de persoon links hoger, lager en gelijk eindigde.</translation>
        </message>
        <message>
            <source>I am heading for defeat, and need a big roll.</source>
            <translation>Ik sta op verlies en heb een grote worp nodig.</translation>
        </message>
        <message>
            <source>I am heading for defeat, so I bet on the other rows.</source>
            <translation>Ik sta op verlies, dus ik gok op de andere vakken.</translation>
        </message>
        <message>
            <source>I am revising my estimates.</source>
            <translation>Ik stel mijn ramingen bij.</translation>
        </message>
        <message>
            <source>I do like things in order.</source>
            <translation>Ik houd van orde.</translation>
        </message>
        <message>
            <source>I expect to finish ahead, so I play safe.</source>
            <translation>Ik verwacht te winnen, dus ik speel op safe.</translation>
        </message>
        <message>
            <source>I have checked it twice. Congratulations.</source>
            <translation>Ik heb het twee keer nagerekend. Gefeliciteerd.</translation>
        </message>
        <message>
            <source>I shall try not to smile.</source>
            <translation>Ik zal proberen niet te glimlachen.</translation>
        </message>
        <message>
            <source>I warmed them up for you.</source>
            <translation>Ik heb ze voor je opgewarmd.</translation>
        </message>
        <message>
            <source>If the lower rows are full too, they take a zero in an open upper row.</source>
            <translation>Zijn ook de vakken onder vol, dan geven ze een nul in een vrij vak boven.</translation>
        </message>
        <message>
            <source>If the upper row of their face is open, they must go there.</source>
            <translation>Is het vak boven van hun getal vrij, dan moeten ze daarin.</translation>
        </message>
        <message>
            <source>If the upper row of their face is written, they fit every lower row.</source>
            <translation>Is het vak boven van hun getal ingevuld, dan passen ze in elk vak onder.</translation>
        </message>
        <message>
            <source>Import</source>
            <comment>a heading</comment>
            <translation>Import</translation>
        </message>
        <message>
            <source>Import Games</source>
            <translation>Partijen importeren</translation>
        </message>
        <message>
            <source>Import Score Sheets</source>
            <translation>Scorebladen importeren</translation>
        </message>
        <message>
            <source>Import, Export and Backups</source>
            <translation>Import, export en back-ups</translation>
        </message>
        <message numerus="yes">
            <source>Imported %Ln game(s).</source>
            <translation>
                <numerusform>%Ln partij geïmporteerd.</numerusform>
                <numerusform>%Ln partijen geïmporteerd.</numerusform>
            </translation>
        </message>
        <message>
            <source>Importing games…</source>
            <translation>Partijen importeren…</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>Importeren…</translation>
        </message>
        <message>
            <source>Improbable, but budgeted for.</source>
            <translation>Onwaarschijnlijk, maar begroot.</translation>
        </message>
        <message>
            <source>In a match, an abandoned game is played again.</source>
            <translation>In een match wordt een opgegeven partij overgespeeld.</translation>
        </message>
        <message>
            <source>In progress</source>
            <translation>Bezig</translation>
        </message>
        <message>
            <source>In round {round}</source>
            <translation>In ronde {round}</translation>
        </message>
        <message>
            <source>In your game it was: {move}</source>
            <translation>In je partij was het: {move}</translation>
        </message>
        <message>
            <source>Inaccuracy</source>
            <translation>Slordig</translation>
        </message>
        <message>
            <source>Input/output error</source>
            <comment>reason</comment>
            <translation>De schijf meldt een lees- of schrijffout</translation>
        </message>
        <message>
            <source>Intermediate</source>
            <translation>Geoefend</translation>
        </message>
        <message>
            <source>Invalid argument</source>
            <comment>reason</comment>
            <translation>Het systeem accepteert deze naam niet</translation>
        </message>
        <message>
            <source>Is a directory</source>
            <comment>reason</comment>
            <translation>Dat is een map</translation>
        </message>
        <message>
            <source>It costs points, but helps my chances.</source>
            <translation>Het kost punten, maar helpt mijn kansen.</translation>
        </message>
        <message>
            <source>It costs points, but wins {this} of the time, not {other}.</source>
            <translation>Het kost punten, maar wint in {this} van de gevallen, niet {other}.</translation>
        </message>
        <message>
            <source>It ends once the leader cannot be caught. Points break a tie.</source>
            <translation>De match stopt als de leider niet meer in te halen is. Bij gelijke stand tellen de punten.</translation>
        </message>
        <message>
            <source>It is already running with the games in {path}, but does not answer. Close that window, or end its process, and try again.</source>
            <translation>Het draait al met de partijen in {path}, maar reageert niet. Sluit dat venster of beëindig het proces, en probeer het opnieuw.</translation>
        </message>
        <message>
            <source>It is the last open row.</source>
            <translation>Het is het laatste vrije vak.</translation>
        </message>
        <message>
            <source>Its upper row first</source>
            <translation>Eerst het vak boven</translation>
        </message>
        <message>
            <source>It’ll grow back.</source>
            <translation>Dat groeit wel weer aan.</translation>
        </message>
        <message>
            <source>It’s the lucky shirt.</source>
            <translation>Het is mijn geluksshirt.</translation>
        </message>
        <message>
            <source>I’d quit while ahead, if I knew how.</source>
            <translation>Ik zou stoppen op mijn hoogtepunt, als ik wist hoe.</translation>
        </message>
        <message>
            <source>I’ve had worse harvests.</source>
            <translation>Ik heb slechtere oogsten gehad.</translation>
        </message>
        <message>
            <source>Join the Game</source>
            <translation>Meedoen</translation>
        </message>
        <message>
            <source>Joker</source>
            <translation>Joker</translation>
        </message>
        <message>
            <source>Joker: the lower rows are full, so these five alike take a zero in an upper row.</source>
            <translation>Joker: de vakken onder zijn vol, dus deze vijf gelijke geven een nul in een vak boven.</translation>
        </message>
        <message>
            <source>Joker: these five alike may go in any open row, and fit every lower one.</source>
            <translation>Joker: deze vijf gelijke mogen in elk vrij vak, en passen overal onder.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in a lower row, where they score in full.</source>
            <translation>Joker: deze vijf gelijke moeten in een vak onder, en tellen daar volledig.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in {row}, because that row is open.</source>
            <translation>Joker: deze vijf gelijke moeten bij ‘{row}’, want dat vak is vrij.</translation>
        </message>
        <message>
            <source>Just you, and your best score.</source>
            <translation>Alleen jij en je record.</translation>
        </message>
        <message>
            <source>Keep</source>
            <comment>dice follow</comment>
            <translation>Houd</translation>
        </message>
        <message>
            <source>Keep and Use</source>
            <translation>Bewaren en gebruiken</translation>
        </message>
        <message>
            <source>Keep four in a run, if they belong to an open straight.</source>
            <translation>Houd vier opeenvolgende vast, als ze bij een vrije straat horen.</translation>
        </message>
        <message>
            <source>Keep the day job.</source>
            <translation>Zeg je baan nog niet op.</translation>
        </message>
        <message>
            <source>Keep the highest face whose upper row is open. With no upper row to play for, keep fives and sixes.</source>
            <translation>Houd het hoogste getal vast waarvan het vak boven vrij is. Valt er boven niets te halen, houd dan vijven en zessen vast.</translation>
        </message>
        <message>
            <source>Keep the highest pair of fours or better, if a lower row for two, three or four alike is open.</source>
            <translation>Houd het hoogste paar vanaf vieren vast, als onder een vak voor twee, drie of vier gelijke vrij is.</translation>
        </message>
        <message>
            <source>Keep the highest pair whose upper row is open, but not ones.</source>
            <translation>Houd het hoogste paar vast waarvan het vak boven vrij is, maar geen enen.</translation>
        </message>
        <message>
            <source>Keep three or more alike, if their upper row or any lower row for alike dice is open.</source>
            <translation>Houd drie of meer gelijke vast, als hun vak boven of een vak onder voor gelijke stenen vrij is.</translation>
        </message>
        <message>
            <source>Keep {dice}</source>
            <translation>Houd {dice} vast</translation>
        </message>
        <message>
            <source>Keeping the {dice} as well leaves fewer dice to roll for {row}.</source>
            <translation>Houd je ook de {dice} vast, dan heb je minder stenen over voor ‘{row}’.</translation>
        </message>
        <message>
            <source>Keeping too few dice</source>
            <translation>Te weinig vasthouden</translation>
        </message>
        <message>
            <source>Keeping too many dice</source>
            <translation>Te veel vasthouden</translation>
        </message>
        <message>
            <source>Keeping {dice}</source>
            <translation>{dice} vasthouden</translation>
        </message>
        <message>
            <source>Kept none, rolled {dice}.</source>
            <translation>Hield niets vast, gooide {dice}.</translation>
        </message>
        <message>
            <source>Kept {kept}, rolled {dice}.</source>
            <translation>Hield {kept} vast, gooide {dice}.</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>Toets</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Toetsen</translation>
        </message>
        <message>
            <source>LEGENDARY!</source>
            <translation>LEGENDARISCH!</translation>
        </message>
        <message>
            <source>Large Straight</source>
            <translation>Grote straat</translation>
        </message>
        <message numerus="yes">
            <source>Last %Ln day(s)</source>
            <translation>
                <numerusform>Laatste %Ln dag</numerusform>
                <numerusform>Laatste %Ln dagen</numerusform>
            </translation>
        </message>
        <message>
            <source>Leave Out This &amp;Name</source>
            <translation>Deze &amp;naam weglaten</translation>
        </message>
        <message>
            <source>Leave Out This &amp;Tab</source>
            <translation>Dit &amp;blad weglaten</translation>
        </message>
        <message>
            <source>Leave the Game</source>
            <translation>Partij verlaten</translation>
        </message>
        <message numerus="yes">
            <source>Leaving ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Weggaan beëindigt de reeks van {name}: %Ln zege.</numerusform>
                <numerusform>Weggaan beëindigt de reeks van {name}: %Ln zeges.</numerusform>
            </translation>
        </message>
        <message>
            <source>Left early</source>
            <translation>Verlaten</translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln card(s) with a paper turn, whose dice are unknown.</source>
            <translation>
                <numerusform>Weggelaten: %Ln kaart met een beurt op papier, waarvan de worpen onbekend zijn.</numerusform>
                <numerusform>Weggelaten: %Ln kaarten met een beurt op papier, waarvan de worpen onbekend zijn.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln challenge(s), whose dice are fixed.</source>
            <translation>
                <numerusform>Weggelaten: %Ln uitdaging, waarvan de worpen vastliggen.</numerusform>
                <numerusform>Weggelaten: %Ln uitdagingen, waarvan de worpen vastliggen.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln game(s) with real dice.</source>
            <translation>
                <numerusform>Weggelaten: %Ln partij met echte stenen.</numerusform>
                <numerusform>Weggelaten: %Ln partijen met echte stenen.</numerusform>
            </translation>
        </message>
        <message>
            <source>Let the computers make &amp;remarks</source>
            <translation>Computers maken &amp;opmerkingen</translation>
        </message>
        <message>
            <source>Let the t&amp;utor speak up before a costly move</source>
            <translation>De t&amp;utor waarschuwt vóór een dure zet</translation>
        </message>
        <message>
            <source>Level at {points}</source>
            <translation>Gelijk op {points}</translation>
        </message>
        <message>
            <source>Level with your friend’s {score}</source>
            <translation>Gelijk met de {score} van je vriend</translation>
        </message>
        <message>
            <source>Licence text</source>
            <translation>Licentietekst</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Licht</translation>
        </message>
        <message>
            <source>Like the system</source>
            <translation>Zoals het systeem</translation>
        </message>
        <message>
            <source>Like {rules}, but: {differences}.</source>
            <translation>Zoals ‘{rules}’, maar: {differences}.</translation>
        </message>
        <message>
            <source>Log of the game</source>
            <translation>Logboek van de partij</translation>
        </message>
        <message>
            <source>Look at your card: collect a number that it still needs.</source>
            <translation>Kijk op je kaart: spaar een getal dat je nog nodig hebt.</translation>
        </message>
        <message>
            <source>Loss</source>
            <comment>a result</comment>
            <translation>Verlies</translation>
        </message>
        <message>
            <source>Losses</source>
            <translation>Verloren</translation>
        </message>
        <message>
            <source>Lost by choices</source>
            <translation>Verspeeld</translation>
        </message>
        <message>
            <source>Lost, {own} to {other}</source>
            <translation>Verloren, {own} tegen {other}</translation>
        </message>
        <message>
            <source>Lower rows</source>
            <translation>Vakken onder</translation>
        </message>
        <message>
            <source>Lower subtotal</source>
            <translation>Totaal onder</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>Geluk</translation>
        </message>
        <message>
            <source>Made</source>
            <comment>when a backup was</comment>
            <translation>Gemaakt</translation>
        </message>
        <message>
            <source>Man in a turban</source>
            <translation>Man met tulband</translation>
        </message>
        <message>
            <source>Margin</source>
            <translation>Marge</translation>
        </message>
        <message>
            <source>Margin over the best opponent</source>
            <translation>Marge op de beste tegenstander</translation>
        </message>
        <message>
            <source>Mark a die to roll again first, or click a row to score.</source>
            <translation>Markeer eerst een steen om over te gooien, of klik op een vak.</translation>
        </message>
        <message>
            <source>Master</source>
            <translation>Meester</translation>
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
            <translation>Passende stenen</translation>
        </message>
        <message>
            <source>Measuring the opponents…</source>
            <translation>Tegenstanders meten…</translation>
        </message>
        <message>
            <source>Mend the Result</source>
            <translation>Uitslag verbeteren</translation>
        </message>
        <message>
            <source>Merge Two People</source>
            <translation>Twee personen samenvoegen</translation>
        </message>
        <message>
            <source>Mistake</source>
            <translation>Fout</translation>
        </message>
        <message>
            <source>Modern Yacht</source>
            <translation>Modern Yacht</translation>
        </message>
        <message>
            <source>More players, real dice, house rules</source>
            <translation>Meer spelers, echte stenen, huisregels</translation>
        </message>
        <message>
            <source>More tomorrow</source>
            <translation>Morgen meer</translation>
        </message>
        <message>
            <source>Most points</source>
            <translation>Meeste punten</translation>
        </message>
        <message>
            <source>Most wins</source>
            <translation>Meeste zeges</translation>
        </message>
        <message>
            <source>Moves, the best first</source>
            <translation>Zetten, de beste eerst</translation>
        </message>
        <message>
            <source>Mute</source>
            <translation>Geluid uit</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Naam</translation>
        </message>
        <message>
            <source>Name</source>
            <comment>reason</comment>
            <translation>Naam</translation>
        </message>
        <message>
            <source>Name and &amp;Portrait…</source>
            <translation>Naam en &amp;portret…</translation>
        </message>
        <message>
            <source>Name and Portrait</source>
            <translation>Naam en portret</translation>
        </message>
        <message>
            <source>Name and Portrait…</source>
            <translation>Naam en portret…</translation>
        </message>
        <message>
            <source>Needs</source>
            <translation>Nodig</translation>
        </message>
        <message>
            <source>Never in doubt. Mostly.</source>
            <translation>Nooit getwijfeld. Bijna nooit.</translation>
        </message>
        <message>
            <source>New Game</source>
            <translation>Nieuwe partij</translation>
        </message>
        <message>
            <source>New Match</source>
            <translation>Nieuwe match</translation>
        </message>
        <message>
            <source>New Person</source>
            <translation>Nieuw persoon</translation>
        </message>
        <message>
            <source>New Person…</source>
            <translation>Nieuw persoon…</translation>
        </message>
        <message>
            <source>New people</source>
            <comment>reason</comment>
            <translation>Nieuwe personen</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Verder</translation>
        </message>
        <message>
            <source>Next Game</source>
            <translation>Volgende partij</translation>
        </message>
        <message>
            <source>Next month</source>
            <translation>Volgende maand</translation>
        </message>
        <message>
            <source>Nice rolling!</source>
            <translation>Mooi gegooid!</translation>
        </message>
        <message>
            <source>Nice view from up here.</source>
            <translation>Mooi uitzicht hierboven.</translation>
        </message>
        <message>
            <source>No call for a fuss.</source>
            <translation>Geen reden voor drukte.</translation>
        </message>
        <message>
            <source>No clear change lately: your grade is {grade}.</source>
            <translation>Geen duidelijke verandering: je niveau is {grade}.</translation>
        </message>
        <message>
            <source>No dice in these games.</source>
            <translation>Geen worpen in deze partijen.</translation>
        </message>
        <message>
            <source>No dice score {points} here.</source>
            <translation>Geen worp geeft hier {points}.</translation>
        </message>
        <message>
            <source>No game has this card: {reason}.</source>
            <translation>Deze kaart kan in geen partij voorkomen: {reason}.</translation>
        </message>
        <message>
            <source>No game was found. Check the rules and the headings.</source>
            <translation>Geen partij gevonden. Controleer de regels en de koppen.</translation>
        </message>
        <message>
            <source>No games for {name} yet</source>
            <translation>Nog geen partijen van {name}</translation>
        </message>
        <message>
            <source>No games match</source>
            <translation>Geen passende partijen</translation>
        </message>
        <message>
            <source>No games match the filters.</source>
            <translation>Geen partij past bij de filters.</translation>
        </message>
        <message>
            <source>No games under these rules</source>
            <translation>Geen partijen met deze regels</translation>
        </message>
        <message>
            <source>No games yet</source>
            <translation>Nog geen partijen</translation>
        </message>
        <message>
            <source>No joker</source>
            <translation>Geen joker</translation>
        </message>
        <message>
            <source>No printer was found. You can save a PDF file instead.</source>
            <translation>Geen printer gevonden. Je kunt wel een pdf-bestand opslaan.</translation>
        </message>
        <message>
            <source>No rolls left</source>
            <translation>Geen worpen meer</translation>
        </message>
        <message>
            <source>No rolls left. Click a row on either form to score.</source>
            <translation>Geen worpen meer. Klik op een vak op een van beide kaarten.</translation>
        </message>
        <message>
            <source>No rolls left. Pick a row on the card, then record it.</source>
            <translation>Geen worpen meer. Kies een vak op de kaart en noteer.</translation>
        </message>
        <message>
            <source>No rolls left. These dice go in {row}: pick it on the card.</source>
            <translation>Geen worpen meer. Deze stenen gaan bij ‘{row}’: kies dat vak.</translation>
        </message>
        <message>
            <source>No row has been written yet.</source>
            <translation>Er is nog geen vak ingevuld.</translation>
        </message>
        <message>
            <source>No space left on device</source>
            <comment>reason</comment>
            <translation>De schijf is vol</translation>
        </message>
        <message>
            <source>No such file or directory</source>
            <comment>reason</comment>
            <translation>Bestand of map bestaat niet</translation>
        </message>
        <message>
            <source>No.</source>
            <comment>a rank</comment>
            <translation>Nr.</translation>
        </message>
        <message>
            <source>No. {place} among {name}’s {games} games. The best is {best}.</source>
            <translation>Nr. {place} van de {games} partijen van {name}. Het record is {best}.</translation>
        </message>
        <message>
            <source>Nobody</source>
            <translation>Niemand</translation>
        </message>
        <message>
            <source>Nobody (solo games)</source>
            <translation>Niemand (solo)</translation>
        </message>
        <message>
            <source>None</source>
            <comment>no bonus</comment>
            <translation>Geen</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normaal</translation>
        </message>
        <message>
            <source>Not a directory</source>
            <comment>reason</comment>
            <translation>Een deel van het pad is geen map</translation>
        </message>
        <message>
            <source>Not bad at all.</source>
            <translation>Lang niet slecht.</translation>
        </message>
        <message>
            <source>Not beaten yet</source>
            <translation>Nog niet verslagen</translation>
        </message>
        <message>
            <source>Not played yet</source>
            <translation>Nog niet gespeeld</translation>
        </message>
        <message>
            <source>Not saved. {cause} You can play on; saving catches up when it can.</source>
            <translation>Niet opgeslagen. {cause} Je kunt doorspelen; het opslaan volgt zodra het kan.</translation>
        </message>
        <message>
            <source>Not used</source>
            <translation>Niet gebruikt</translation>
        </message>
        <message>
            <source>Not used</source>
            <comment>reason</comment>
            <translation>Niet gebruikt</translation>
        </message>
        <message>
            <source>Noted.</source>
            <translation>Genoteerd.</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>Notities</translation>
        </message>
        <message>
            <source>Nothing fancy. It seldom is.</source>
            <translation>Niks bijzonders. Dat is het zelden.</translation>
        </message>
        <message>
            <source>Nothing is here. A game that you delete waits here until you empty this list.</source>
            <translation>Hier staat niets. Een partij die je wist, wacht hier tot je deze lijst leegt.</translation>
        </message>
        <message>
            <source>Nothing personal. Only arithmetic.</source>
            <translation>Niets persoonlijks. Alleen rekenwerk.</translation>
        </message>
        <message>
            <source>Nothing was changed.</source>
            <translation>Er is niets gewijzigd.</translation>
        </message>
        <message>
            <source>Nothing was exported.</source>
            <translation>Er is niets geëxporteerd.</translation>
        </message>
        <message>
            <source>Nothing was imported.</source>
            <translation>Er is niets geïmporteerd.</translation>
        </message>
        <message>
            <source>Nothing was saved.</source>
            <translation>Er is niets opgeslagen.</translation>
        </message>
        <message>
            <source>Now 1 to 5 hold a die. Press R before you enter the next roll.</source>
            <translation>Nu houd je met 1 t/m 5 een steen vast. Druk op R vóór je de volgende worp invoert.</translation>
        </message>
        <message>
            <source>Now you’re playing like me.</source>
            <translation>Nu speel je net als ik.</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>OK</translation>
        </message>
        <message>
            <source>Off</source>
            <translation>Uit</translation>
        </message>
        <message>
            <source>On to the next game?</source>
            <translation>Door naar de volgende partij?</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, each further turn that is scored with five alike earns an extra {bonus}.</source>
            <translation>Zodra er punten bij Vijf gelijke staan, levert elke volgende beurt die je met vijf gelijke noteert {bonus} extra op.</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, five alike are a joker (but not after a zero):</source>
            <translation>Zodra er punten bij Vijf gelijke staan, zijn vijf gelijke een joker (maar niet na een nul):</translation>
        </message>
        <message>
            <source>Once Five of a Kind is written, even with a zero, five alike are a joker:</source>
            <translation>Zodra Vijf gelijke is ingevuld, ook met een nul, zijn vijf gelijke een joker:</translation>
        </message>
        <message>
            <source>One</source>
            <translation>Eén</translation>
        </message>
        <message>
            <source>One Pair</source>
            <translation>Eén paar</translation>
        </message>
        <message>
            <source>One click on a row, on either form, writes it for the player to move.</source>
            <translation>Eén klik op een vak, op welke kaart ook, noteert het voor wie aan de beurt is.</translation>
        </message>
        <message>
            <source>One game a day, against Earl</source>
            <translation>Eén partij per dag, tegen Earl</translation>
        </message>
        <message>
            <source>One is made after every game and every other change. Restoring one adds what the record lacks, and takes nothing away.</source>
            <translation>Na elke partij en elke andere wijziging komt er een. Herstellen voegt toe wat het archief mist, en haalt niets weg.</translation>
        </message>
        <message>
            <source>One more turn and I’d have had you.</source>
            <translation>Nog één beurt en ik had je gehad.</translation>
        </message>
        <message>
            <source>One player or two?

One: {one}
Two: {two}</source>
            <translation>Eén speler of twee?

Eén: {one}
Twee: {two}</translation>
        </message>
        <message>
            <source>Ones</source>
            <translation>Enen</translation>
        </message>
        <message>
            <source>Ones to Sixes, added up.</source>
            <translation>Enen tot en met Zessen, opgeteld.</translation>
        </message>
        <message>
            <source>Only dice that were really thrown count, never held ones. People and computers get their dice from one source, which is not told whose turn it is.</source>
            <translation>Alleen echt gegooide stenen tellen, nooit vastgehouden stenen. Mensen en computers krijgen hun worpen uit één bron, die niet weet wie aan de beurt is.</translation>
        </message>
        <message>
            <source>Only five of a kind can save me.</source>
            <translation>Alleen vijf gelijke kunnen me nog redden.</translation>
        </message>
        <message>
            <source>Only the row just written can be taken back.</source>
            <translation>Alleen het zojuist ingevulde vak kun je terugnemen.</translation>
        </message>
        <message>
            <source>Only the totals are kept, as another card of the game has no rows</source>
            <comment>reason</comment>
            <translation>Alleen de totalen blijven bewaard, want een andere kaart van de partij heeft geen vakken</translation>
        </message>
        <message>
            <source>Only the totals of this game are known.</source>
            <translation>Van deze partij zijn alleen de totalen bekend.</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Openen</translation>
        </message>
        <message>
            <source>Open Rules</source>
            <translation>Regels openen</translation>
        </message>
        <message>
            <source>Open a File…</source>
            <translation>Open bestand…</translation>
        </message>
        <message>
            <source>Operation not permitted</source>
            <comment>reason</comment>
            <translation>Bewerking niet toegestaan</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>Tegenstander</translation>
        </message>
        <message>
            <source>Opponents</source>
            <translation>Tegenstanders</translation>
        </message>
        <message>
            <source>Orange</source>
            <translation>Oranje</translation>
        </message>
        <message>
            <source>Other copy, {date}</source>
            <translation>Andere versie, {date}</translation>
        </message>
        <message>
            <source>Other rules are called {name}. Choose another name.</source>
            <translation>Er zijn al regels met de naam {name}. Kies een andere naam.</translation>
        </message>
        <message>
            <source>Otherwise they go in any open lower row, and score as if they fitted it.</source>
            <translation>Anders gaan ze in een vrij vak onder, en tellen ze alsof ze daar passen.</translation>
        </message>
        <message>
            <source>Our rules</source>
            <translation>Onze regels</translation>
        </message>
        <message>
            <source>Overlooking an upper row</source>
            <translation>Een vak boven over het hoofd zien</translation>
        </message>
        <message>
            <source>Overlooking pairs</source>
            <translation>Paren over het hoofd zien</translation>
        </message>
        <message>
            <source>Overlooking straights</source>
            <translation>Straten over het hoofd zien</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Overzicht</translation>
        </message>
        <message>
            <source>Owl</source>
            <translation>Uil</translation>
        </message>
        <message>
            <source>P&amp;ractise These</source>
            <translation>&amp;Oefen deze</translation>
        </message>
        <message>
            <source>Par</source>
            <translation>Norm</translation>
        </message>
        <message>
            <source>Passed over, as being no card</source>
            <comment>reason</comment>
            <translation>Overgeslagen, want geen kaart</translation>
        </message>
        <message>
            <source>Passed over, as being of other rules</source>
            <comment>reason</comment>
            <translation>Overgeslagen, want met andere regels</translation>
        </message>
        <message>
            <source>Past your best of {best}!</source>
            <translation>Voorbij je record van {best}!</translation>
        </message>
        <message>
            <source>Paste a friend’s line, or type any code</source>
            <translation>Plak de regel van een vriend, of typ een code</translation>
        </message>
        <message>
            <source>Paste this line into the game to play the same dice.</source>
            <translation>Plak deze regel in het spel om met dezelfde worpen te spelen.</translation>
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
            <translation>Perfect spel</translation>
        </message>
        <message>
            <source>Perfect play would average</source>
            <translation>Perfect spel haalt gemiddeld</translation>
        </message>
        <message>
            <source>Period</source>
            <translation>Periode</translation>
        </message>
        <message>
            <source>Permission denied</source>
            <comment>reason</comment>
            <translation>Je hebt geen toegang</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Persoon</translation>
        </message>
        <message>
            <source>Personal best!</source>
            <translation>Persoonlijk record!</translation>
        </message>
        <message>
            <source>Pick a row first: click it, or use Up and Down.</source>
            <translation>Kies eerst een vak: klik erop, of gebruik Omhoog en Omlaag.</translation>
        </message>
        <message>
            <source>Pick a row on the card, then record it.</source>
            <translation>Kies een vak op de kaart en noteer.</translation>
        </message>
        <message>
            <source>Pick an open row and record the score. Dice that do not fit the row score 0, and a written row is final.</source>
            <translation>Kies een vrij vak en noteer de score. Stenen die niet in het vak passen geven 0, en een ingevuld vak is definitief.</translation>
        </message>
        <message>
            <source>Pick the previous or next row</source>
            <translation>Het vorige of volgende vak kiezen</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>Roze</translation>
        </message>
        <message>
            <source>Plain</source>
            <translation>Eenvoudig</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>Spelen</translation>
        </message>
        <message>
            <source>Play &amp;sounds</source>
            <translation>&amp;Geluiden afspelen</translation>
        </message>
        <message>
            <source>Play Again</source>
            <translation>Nog een keer</translation>
        </message>
        <message>
            <source>Play Anyway</source>
            <translation>Toch spelen</translation>
        </message>
        <message>
            <source>Play This Challenge</source>
            <translation>Deze uitdaging spelen</translation>
        </message>
        <message>
            <source>Play again?</source>
            <translation>Nog een partij?</translation>
        </message>
        <message>
            <source>Play against {name}</source>
            <translation>Tegen {name} spelen</translation>
        </message>
        <message>
            <source>Played. See the calendar</source>
            <translation>Gespeeld. Zie de kalender</translation>
        </message>
        <message>
            <source>Played: {move}</source>
            <translation>Gespeeld: {move}</translation>
        </message>
        <message>
            <source>Player</source>
            <translation>Speler</translation>
        </message>
        <message>
            <source>Player {number}</source>
            <translation>Speler {number}</translation>
        </message>
        <message>
            <source>Players</source>
            <translation>Spelers</translation>
        </message>
        <message>
            <source>Playing on</source>
            <translation>Doorspelen</translation>
        </message>
        <message>
            <source>Plays for the most points.</source>
            <translation>Speelt voor de meeste punten.</translation>
        </message>
        <message>
            <source>Point at a figure, or reach it with Tab, to see what it counts.</source>
            <translation>Wijs een getal aan, of ga erheen met Tab, om te zien wat het telt.</translation>
        </message>
        <message>
            <source>Points</source>
            <translation>Punten</translation>
        </message>
        <message>
            <source>Points a game</source>
            <translation>Punten per partij</translation>
        </message>
        <message>
            <source>Points added</source>
            <translation>Extra punten</translation>
        </message>
        <message>
            <source>Points lost per game</source>
            <translation>Verlies per partij</translation>
        </message>
        <message>
            <source>Points needed for the upper bonus</source>
            <translation>Punten nodig voor de bovenbonus</translation>
        </message>
        <message>
            <source>Portrait</source>
            <translation>Portret</translation>
        </message>
        <message>
            <source>Position in the game</source>
            <translation>Moment in de partij</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>Oefenen</translation>
        </message>
        <message>
            <source>Practice cannot begin</source>
            <translation>Oefenen kan niet beginnen</translation>
        </message>
        <message numerus="yes">
            <source>Practice · %Ln due</source>
            <translation>
                <numerusform>Oefenen · %Ln te doen</numerusform>
                <numerusform>Oefenen · %Ln te doen</numerusform>
            </translation>
        </message>
        <message>
            <source>Practice · done</source>
            <translation>Oefenen · klaar</translation>
        </message>
        <message>
            <source>Practice: {name}, {rules}</source>
            <translation>Oefenen: {name}, {rules}</translation>
        </message>
        <message>
            <source>Practise…</source>
            <translation>Oefen…</translation>
        </message>
        <message>
            <source>Preferences</source>
            <translation>Voorkeuren</translation>
        </message>
        <message>
            <source>Press Enter to write it.</source>
            <translation>Druk op Enter om te noteren.</translation>
        </message>
        <message>
            <source>Press P to play it anyway, H to see the better move, or Esc.</source>
            <translation>Druk op P om het toch te spelen, op H voor de betere zet, of op Esc.</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>Voorbeeld</translation>
        </message>
        <message>
            <source>Previous month</source>
            <translation>Vorige maand</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>Afdrukken</translation>
        </message>
        <message>
            <source>Print Car&amp;ds…</source>
            <translation>Kaarten af&amp;drukken…</translation>
        </message>
        <message>
            <source>Print Cards</source>
            <translation>Kaarten afdrukken</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>Afdrukken…</translation>
        </message>
        <message>
            <source>Problem {number} of {count}</source>
            <translation>Opgave {number} van {count}</translation>
        </message>
        <message>
            <source>Pure accident, I promise.</source>
            <translation>Puur toeval, echt waar.</translation>
        </message>
        <message>
            <source>Purple</source>
            <translation>Paars</translation>
        </message>
        <message>
            <source>Put a zero only where you expect the least later on.</source>
            <translation>Zet een nul alleen waar je later het minst verwacht.</translation>
        </message>
        <message>
            <source>Put a zero where you expect least: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Zet een nul waar je het minst verwacht: een beurt voor ‘{row}’ geeft gemiddeld {points}, een voor ‘{other_row}’ {other_points}.</translation>
        </message>
        <message>
            <source>Quit. The game resumes at the next start.</source>
            <translation>Afsluiten. De partij gaat verder bij de volgende start.</translation>
        </message>
        <message>
            <source>Quit? The game will be here when you come back.</source>
            <translation>Afsluiten? De partij is er nog als je terugkomt.</translation>
        </message>
        <message>
            <source>RETIRE!</source>
            <translation>GA MET PENSIOEN!</translation>
        </message>
        <message>
            <source>Rabbit</source>
            <translation>Konijn</translation>
        </message>
        <message>
            <source>Re&amp;cord Score</source>
            <translation>No&amp;teren</translation>
        </message>
        <message>
            <source>Reach {target} in Ones to Sixes for a bonus of {bonus}.</source>
            <translation>Haal {target} in Enen tot en met Zessen voor een bonus van {bonus}.</translation>
        </message>
        <message>
            <source>Read the cards</source>
            <translation>De kaarten lezen</translation>
        </message>
        <message>
            <source>Read-only file system</source>
            <comment>reason</comment>
            <translation>De schijf is alleen-lezen</translation>
        </message>
        <message>
            <source>Reading score sheets…</source>
            <translation>Scorebladen lezen…</translation>
        </message>
        <message>
            <source>Real dice</source>
            <translation>Echte stenen</translation>
        </message>
        <message>
            <source>Real dice in seat {number}</source>
            <translation>Echte stenen op plaats {number}</translation>
        </message>
        <message>
            <source>Real dice: correct the cell in focus, or the latest</source>
            <translation>Echte stenen: het gekozen of laatste vak verbeteren</translation>
        </message>
        <message>
            <source>Real dice: enter a face. After Up or Down, digits are the points.</source>
            <translation>Echte stenen: een steen invoeren. Na Omhoog of Omlaag zijn cijfers de punten.</translation>
        </message>
        <message>
            <source>Real dice: take away the last face</source>
            <translation>Echte stenen: de laatste steen weghalen</translation>
        </message>
        <message>
            <source>Record</source>
            <comment>a best performance</comment>
            <translation>Record</translation>
        </message>
        <message>
            <source>Record Score</source>
            <translation>Noteren</translation>
        </message>
        <message>
            <source>Record against each opponent</source>
            <translation>Balans per tegenstander</translation>
        </message>
        <message>
            <source>Record the score in the first open row: the card is written from top to bottom. Dice that do not fit the row score 0.</source>
            <translation>Noteer de score in het eerste vrije vak: de kaart wordt van boven naar onder ingevuld. Stenen die niet in het vak passen geven 0.</translation>
        </message>
        <message>
            <source>Record the score, or press the focused button</source>
            <translation>De score noteren, of de gekozen knop indrukken</translation>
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
            <translation>Bij revanches loopt de stand door.</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Verwijderd</translation>
        </message>
        <message>
            <source>Removed Games</source>
            <translation>Verwijderde partijen</translation>
        </message>
        <message>
            <source>Res&amp;tart…</source>
            <translation>&amp;Opnieuw starten…</translation>
        </message>
        <message>
            <source>Reset the Filters</source>
            <translation>Filters wissen</translation>
        </message>
        <message>
            <source>Restart with the same players</source>
            <translation>Opnieuw starten met dezelfde spelers</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>Uitslag</translation>
        </message>
        <message>
            <source>Retry</source>
            <translation>Opnieuw proberen</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>Analyse</translation>
        </message>
        <message>
            <source>Review of the Game of {date}</source>
            <translation>Analyse van de partij van {date}</translation>
        </message>
        <message>
            <source>Right! {move}.</source>
            <translation>Goed! {move}.</translation>
        </message>
        <message>
            <source>Roll</source>
            <translation>Gooien</translation>
        </message>
        <message>
            <source>Roll all five</source>
            <translation>Gooi alle vijf</translation>
        </message>
        <message>
            <source>Roll all five dice.</source>
            <translation>Gooi alle vijf stenen.</translation>
        </message>
        <message>
            <source>Roll on: that brings {points} on average this turn, against {other_points} now.</source>
            <translation>Gooi door: dat geeft deze beurt gemiddeld {points}, tegen {other_points} nu.</translation>
        </message>
        <message>
            <source>Roll the dice first.</source>
            <translation>Eerst gooien.</translation>
        </message>
        <message>
            <source>Rolled:</source>
            <translation>Worp:</translation>
        </message>
        <message>
            <source>Rolling all five</source>
            <translation>Alle vijf gooien</translation>
        </message>
        <message>
            <source>Rolling good dice away</source>
            <translation>Goede stenen overgooien</translation>
        </message>
        <message>
            <source>Rolls in a turn</source>
            <translation>Worpen per beurt</translation>
        </message>
        <message>
            <source>Rolls left</source>
            <translation>Worpen over</translation>
        </message>
        <message>
            <source>Round</source>
            <translation>Ronde</translation>
        </message>
        <message>
            <source>Round {round} of {rounds}</source>
            <translation>Ronde {round} van {rounds}</translation>
        </message>
        <message>
            <source>Row</source>
            <translation>Vak</translation>
        </message>
        <message>
            <source>Rubbed out for {name}: {score}.</source>
            <translation>Uitgegumd voor {name}: {score}.</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>Regels</translation>
        </message>
        <message>
            <source>Rules and Keys</source>
            <translation>Regels en toetsen</translation>
        </message>
        <message>
            <source>Rules file</source>
            <translation>Regelbestand</translation>
        </message>
        <message>
            <source>Rules of Th&amp;umb</source>
            <translation>&amp;Vuistregels</translation>
        </message>
        <message>
            <source>Rules of Thumb</source>
            <translation>Vuistregels</translation>
        </message>
        <message>
            <source>Rules of thumb: {name}</source>
            <translation>Vuistregels: {name}</translation>
        </message>
        <message>
            <source>Rules: {name}</source>
            <translation>Regels: {name}</translation>
        </message>
        <message>
            <source>S&amp;kip Animation</source>
            <translation>&amp;Animatie overslaan</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Opslaan</translation>
        </message>
        <message>
            <source>Save Chance for a roll that would hurt in every other row.</source>
            <translation>Bewaar Kans voor een worp die in elk ander vak pijn doet.</translation>
        </message>
        <message>
            <source>Save Rules</source>
            <translation>Regels opslaan</translation>
        </message>
        <message>
            <source>Save as PDF</source>
            <translation>Opslaan als pdf</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>Opslaan als pdf…</translation>
        </message>
        <message>
            <source>Save to a File…</source>
            <translation>Opslaan als bestand…</translation>
        </message>
        <message>
            <source>Save upper rows for three or more dice, the high rows above all.</source>
            <translation>Bewaar de vakken boven voor drie of meer stenen, vooral de hoge.</translation>
        </message>
        <message>
            <source>Save {row} for higher dice: it pays {points} now, and can pay {other_points}.</source>
            <translation>Bewaar ‘{row}’ voor hogere stenen: het geeft nu {points}, en kan {other_points} geven.</translation>
        </message>
        <message>
            <source>Saved as {file}.</source>
            <translation>Opgeslagen als {file}.</translation>
        </message>
        <message>
            <source>Saved as {path}</source>
            <translation>Opgeslagen als {path}</translation>
        </message>
        <message>
            <source>Saved for {day}. {result} Enter the next, or close.</source>
            <translation>Opgeslagen voor {day}. {result} Voer de volgende in, of sluit.</translation>
        </message>
        <message>
            <source>Saves everything in one file, to keep or to take elsewhere.</source>
            <translation>Slaat alles op in één bestand, om te bewaren of mee te nemen.</translation>
        </message>
        <message>
            <source>Saves the points of every card, without the dice.</source>
            <translation>Slaat de punten van elke kaart op, zonder de worpen.</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>Score</translation>
        </message>
        <message>
            <source>Score form of {name}</source>
            <translation>Scorekaart van {name}</translation>
        </message>
        <message>
            <source>Score {row}</source>
            <translation>Noteer ‘{row}’</translation>
        </message>
        <message>
            <source>Score, in bands of {width}</source>
            <translation>Score, in stappen van {width}</translation>
        </message>
        <message>
            <source>Scorecard</source>
            <translation>Scorekaart</translation>
        </message>
        <message>
            <source>Scores</source>
            <translation>Punten</translation>
        </message>
        <message>
            <source>Seat at least one player.</source>
            <translation>Zet minstens één speler aan tafel.</translation>
        </message>
        <message>
            <source>Seat {number}</source>
            <translation>Plaats {number}</translation>
        </message>
        <message>
            <source>Seen before</source>
            <translation>Eerder gezien</translation>
        </message>
        <message>
            <source>Set a Table</source>
            <translation>Tafel opzetten</translation>
        </message>
        <message>
            <source>Set up a position</source>
            <translation>Stelling opzetten</translation>
        </message>
        <message>
            <source>Share of full cards</source>
            <translation>Deel van de volle kaarten</translation>
        </message>
        <message>
            <source>Show</source>
            <comment>an example</comment>
            <translation>Tonen</translation>
        </message>
        <message>
            <source>Show Me</source>
            <translation>Laat zien</translation>
        </message>
        <message>
            <source>Show Position</source>
            <translation>Stelling tonen</translation>
        </message>
        <message>
            <source>Show {rules}</source>
            <translation>‘{rules}’ tonen</translation>
        </message>
        <message>
            <source>Show “{title}” as a table</source>
            <translation>‘{title}’ als tabel tonen</translation>
        </message>
        <message>
            <source>Sixes</source>
            <translation>Zessen</translation>
        </message>
        <message>
            <source>Skip Animation</source>
            <translation>Overslaan</translation>
        </message>
        <message numerus="yes">
            <source>Skipped %Ln game(s) that the record already holds.</source>
            <translation>
                <numerusform>%Ln partij overgeslagen die al in het archief staat.</numerusform>
                <numerusform>%Ln partijen overgeslagen die al in het archief staan.</numerusform>
            </translation>
        </message>
        <message>
            <source>Skipped, as the file has the same game twice</source>
            <comment>reason</comment>
            <translation>Overgeslagen, want het bestand bevat dezelfde partij twee keer</translation>
        </message>
        <message>
            <source>Skipped, with the rest of its game, for an empty cell that no total confirms</source>
            <comment>reason</comment>
            <translation>Overgeslagen, met de rest van de partij, om een lege cel die geen totaal bevestigt</translation>
        </message>
        <message>
            <source>Slow</source>
            <translation>Langzaam</translation>
        </message>
        <message>
            <source>Slow tractor, same road.</source>
            <translation>Trage trekker, zelfde weg.</translation>
        </message>
        <message>
            <source>Small Straight</source>
            <translation>Kleine straat</translation>
        </message>
        <message>
            <source>So close. Spiritually.</source>
            <translation>Zo dichtbij. Gevoelsmatig.</translation>
        </message>
        <message>
            <source>Solo</source>
            <translation>Solo</translation>
        </message>
        <message>
            <source>Somebody take a picture.</source>
            <translation>Laat iemand een foto maken.</translation>
        </message>
        <message>
            <source>Someone without games can be removed. Anyone else can be hidden from the lists.</source>
            <translation>Wie geen partijen heeft, kun je verwijderen. Alle anderen kun je in de lijsten verbergen.</translation>
        </message>
        <message>
            <source>Something unexpected went wrong. The game goes on from the last move.</source>
            <translation>Er ging onverwacht iets mis. De partij gaat verder vanaf de laatste zet.</translation>
        </message>
        <message>
            <source>Sort the &amp;dice after each roll</source>
            <translation>&amp;Stenen sorteren na elke worp</translation>
        </message>
        <message>
            <source>Sow early, reap later.</source>
            <translation>Vroeg zaaien, later oogsten.</translation>
        </message>
        <message>
            <source>Space sorts by the current column.</source>
            <translation>De spatiebalk sorteert op de huidige kolom.</translation>
        </message>
        <message>
            <source>Spend a cheap row on poor dice: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Offer een goedkoop vak aan een slechte worp: een beurt voor ‘{row}’ geeft gemiddeld {points}, een voor ‘{other_row}’ {other_points}.</translation>
        </message>
        <message>
            <source>Spending Chance too soon</source>
            <translation>Kans te vroeg gebruiken</translation>
        </message>
        <message>
            <source>Spreadsheet</source>
            <translation>Spreadsheet</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>Standaard</translation>
        </message>
        <message>
            <source>Standings</source>
            <translation>Stand</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a replay</comment>
            <translation>Begin</translation>
        </message>
        <message>
            <source>Start Game</source>
            <translation>Partij starten</translation>
        </message>
        <message>
            <source>Start Match</source>
            <translation>Match starten</translation>
        </message>
        <message>
            <source>Start from</source>
            <translation>Uitgaan van</translation>
        </message>
        <message>
            <source>Started</source>
            <translation>Begin</translation>
        </message>
        <message>
            <source>Statistics</source>
            <translation>Statistieken</translation>
        </message>
        <message>
            <source>Steady. Builds the upper section first.</source>
            <translation>Degelijk. Bouwt eerst de bovenste helft op.</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Stop</translation>
        </message>
        <message>
            <source>Stop at a full house if its row is open, unless the three are fours or higher and their upper row is open.</source>
            <translation>Stop bij een full house als dat vak vrij is, tenzij de drie gelijke vieren of hoger zijn en hun vak boven vrij is.</translation>
        </message>
        <message>
            <source>Stop at five alike or five in a run, if they can still score as such.</source>
            <translation>Stop bij vijf gelijke of vijf opeenvolgende, als ze nog zo kunnen tellen.</translation>
        </message>
        <message>
            <source>Stopping early</source>
            <translation>Te vroeg stoppen</translation>
        </message>
        <message>
            <source>Straight as a fence line.</source>
            <translation>Recht als een poldersloot.</translation>
        </message>
        <message>
            <source>T&amp;heme:</source>
            <translation>T&amp;hema:</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Tafel</translation>
        </message>
        <message>
            <source>Table</source>
            <comment>of numbers</comment>
            <translation>Tabel</translation>
        </message>
        <message>
            <source>Tabletop</source>
            <translation>Tafelspel</translation>
        </message>
        <message>
            <source>Take &amp;Back</source>
            <translation>Te&amp;rugnemen</translation>
        </message>
        <message>
            <source>Take Back</source>
            <translation>Terugnemen</translation>
        </message>
        <message>
            <source>Take away the last face</source>
            <translation>De laatste steen weghalen</translation>
        </message>
        <message>
            <source>Take back a row, where the table allows it</source>
            <translation>Een vak terugnemen, als dat aan deze tafel mag</translation>
        </message>
        <message>
            <source>Take turns at this keyboard.</source>
            <translation>Om de beurt aan dit toetsenbord.</translation>
        </message>
        <message>
            <source>Take {row} while you have it: a whole turn makes it only {odds}.</source>
            <translation>Neem ‘{row}’ nu het er ligt: in een hele beurt lukt het maar {odds}.</translation>
        </message>
        <message>
            <source>Taken for a solo game</source>
            <comment>reason</comment>
            <translation>Als solopartij geteld</translation>
        </message>
        <message>
            <source>Taking over your games from the earlier version. You can play meanwhile.</source>
            <translation>Je partijen uit de vorige versie worden overgenomen. Je kunt intussen spelen.</translation>
        </message>
        <message>
            <source>Teenager with headphones</source>
            <translation>Tiener met koptelefoon</translation>
        </message>
        <message>
            <source>That name cannot be stored. Choose another.</source>
            <translation>Die naam is niet op te slaan. Kies een andere.</translation>
        </message>
        <message>
            <source>That person gets all the games. This cannot be undone.</source>
            <translation>Die persoon krijgt alle partijen. Dit kun je niet ongedaan maken.</translation>
        </message>
        <message>
            <source>That row is already written. Pick an open one.</source>
            <translation>Dat vak is al ingevuld. Kies een vrij vak.</translation>
        </message>
        <message>
            <source>That will not do: {why}.</source>
            <translation>Dat kan niet: {why}.</translation>
        </message>
        <message>
            <source>That’ll hold.</source>
            <translation>Dat houdt wel.</translation>
        </message>
        <message>
            <source>That’s the roof on. Now the rest of the house.</source>
            <translation>Het dak zit erop. Nu de rest van het huis.</translation>
        </message>
        <message>
            <source>That’s what I call an investment.</source>
            <translation>Dat noem ik een investering.</translation>
        </message>
        <message>
            <source>The 1990 Table</source>
            <translation>De tafel van 1990</translation>
        </message>
        <message>
            <source>The 1990 table is for one or two, without real dice.</source>
            <translation>De tafel van 1990 is voor één of twee, zonder echte stenen.</translation>
        </message>
        <message>
            <source>The American boxed game: jokers even after a zero.</source>
            <translation>Het Amerikaanse spel uit de doos: jokers ook na een nul.</translation>
        </message>
        <message>
            <source>The American game: 13 rows, with jokers and an extra bonus.</source>
            <translation>Het Amerikaanse spel: 13 vakken, met jokers en een extra bonus.</translation>
        </message>
        <message>
            <source>The GO arrow stands on the side of the player to move. Click it to roll.</source>
            <translation>De GO-pijl staat aan de kant van wie aan de beurt is. Klik erop om te gooien.</translation>
        </message>
        <message>
            <source>The German game: 13 rows, without jokers or an extra bonus.</source>
            <translation>Het Duitse spel: 13 vakken, zonder jokers of extra bonus.</translation>
        </message>
        <message>
            <source>The Nordic game, written from top to bottom.</source>
            <translation>Het Scandinavische spel, van boven naar onder ingevuld.</translation>
        </message>
        <message>
            <source>The Nordic game: 15 rows, with pairs and a bonus of 50.</source>
            <translation>Het Scandinavische spel: 15 vakken, met paren en een bonus van 50.</translation>
        </message>
        <message>
            <source>The account is closed.</source>
            <translation>De rekening is gesloten.</translation>
        </message>
        <message>
            <source>The backup of {date} has been restored. Games that you deleted after that may be back.</source>
            <translation>De back-up van {date} is hersteld. Partijen die je daarna hebt gewist, kunnen terug zijn.</translation>
        </message>
        <message>
            <source>The best play came from {best}, and {lucky} had the most luck.</source>
            <translation>Het beste spel kwam van {best}, en {lucky} had het meeste geluk.</translation>
        </message>
        <message>
            <source>The books balance.</source>
            <translation>De boeken kloppen.</translation>
        </message>
        <message>
            <source>The card cannot win this game, but {name} stays in the match.</source>
            <translation>De kaart kan deze partij niet winnen, maar {name} blijft in de match.</translation>
        </message>
        <message>
            <source>The chances up to round {round} are estimates.</source>
            <translation>De kansen tot en met ronde {round} zijn schattingen.</translation>
        </message>
        <message>
            <source>The coach found no bad habit in your latest games.</source>
            <translation>De coach vond geen slechte gewoonte in je laatste partijen.</translation>
        </message>
        <message>
            <source>The coach found no mistake.</source>
            <translation>De coach vond geen fout.</translation>
        </message>
        <message>
            <source>The coach goes through each full card once its game ends.</source>
            <translation>De coach neemt elke volle kaart door zodra de partij voorbij is.</translation>
        </message>
        <message>
            <source>The coach is going through the game…</source>
            <translation>De coach neemt de partij door…</translation>
        </message>
        <message>
            <source>The coach is going through your games: {share}</source>
            <translation>De coach neemt je partijen door: {share}</translation>
        </message>
        <message>
            <source>The coach is looking at your latest games.</source>
            <translation>De coach bekijkt je laatste partijen.</translation>
        </message>
        <message>
            <source>The coach is working out the odds…</source>
            <translation>De coach berekent de kansen…</translation>
        </message>
        <message>
            <source>The coach would choose this die.</source>
            <translation>De coach zou deze steen kiezen.</translation>
        </message>
        <message>
            <source>The coach’s findings cannot be saved.</source>
            <translation>De bevindingen van de coach zijn niet op te slaan.</translation>
        </message>
        <message>
            <source>The course of the game</source>
            <translation>Het verloop van de partij</translation>
        </message>
        <message>
            <source>The damaged file is kept as {path}</source>
            <translation>Het beschadigde bestand is bewaard als {path}</translation>
        </message>
        <message>
            <source>The decision was sound. The dice were not.</source>
            <translation>De beslissing was juist. De stenen niet.</translation>
        </message>
        <message>
            <source>The details are in {path}</source>
            <translation>De details staan in {path}</translation>
        </message>
        <message>
            <source>The dice gave {luck} points less than usual, and choices cost {lost}.</source>
            <translation>De stenen gaven {luck} punten minder dan normaal, en keuzes kostten er {lost}.</translation>
        </message>
        <message>
            <source>The dice gave {luck} points more than usual, and choices cost {lost}.</source>
            <translation>De stenen gaven {luck} punten meer dan normaal, en keuzes kostten er {lost}.</translation>
        </message>
        <message>
            <source>The dice show {dice}</source>
            <translation>Er ligt {dice}</translation>
        </message>
        <message>
            <source>The dice that show {face}, added up</source>
            <translation>Som van de stenen met een {face}</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>De schijf is vol.</translation>
        </message>
        <message>
            <source>The expected points given up against the best moves, added up.</source>
            <translation>De verwachte punten die je tegenover de beste zetten liet liggen, opgeteld.</translation>
        </message>
        <message numerus="yes">
            <source>The file also has %Ln game(s) that you deleted here.</source>
            <translation>
                <numerusform>Het bestand bevat ook %Ln partij die je hier hebt gewist.</numerusform>
                <numerusform>Het bestand bevat ook %Ln partijen die je hier hebt gewist.</numerusform>
            </translation>
        </message>
        <message>
            <source>The file holds no games.</source>
            <translation>Het bestand bevat geen partijen.</translation>
        </message>
        <message>
            <source>The file holds only the games that were not saved.</source>
            <translation>Het bestand bevat alleen de partijen die niet zijn opgeslagen.</translation>
        </message>
        <message>
            <source>The game has been put right.</source>
            <translation>De partij is verbeterd.</translation>
        </message>
        <message>
            <source>The game in progress could not be shown, and has been put aside.</source>
            <translation>De lopende partij kon niet worden getoond en is geparkeerd.</translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>De partij is voorbij.</translation>
        </message>
        <message>
            <source>The game of {date}</source>
            <translation>De partij van {date}</translation>
        </message>
        <message>
            <source>The game was abandoned here.</source>
            <translation>Hier is de partij opgegeven.</translation>
        </message>
        <message>
            <source>The game was not finished.</source>
            <translation>De partij is niet uitgespeeld.</translation>
        </message>
        <message>
            <source>The highest total on a full card, even if the game was then abandoned.</source>
            <translation>Het hoogste totaal op een volle kaart, ook als de partij daarna is opgegeven.</translation>
        </message>
        <message>
            <source>The highest total wins. F1 shows the rules.</source>
            <translation>Het hoogste totaal wint. F1 toont de regels.</translation>
        </message>
        <message>
            <source>The joker rule leaves no choice.</source>
            <translation>De jokerregel laat geen keus.</translation>
        </message>
        <message>
            <source>The last change was undone.</source>
            <translation>De laatste wijziging is ongedaan gemaakt.</translation>
        </message>
        <message>
            <source>The lower rows, added up.</source>
            <translation>De vakken onder, opgeteld.</translation>
        </message>
        <message>
            <source>The match after game {game} of {games}</source>
            <translation>De match na partij {game} van {games}</translation>
        </message>
        <message>
            <source>The match goes on without {name}.</source>
            <translation>De match gaat verder zonder {name}.</translation>
        </message>
        <message>
            <source>The match goes to</source>
            <translation>De match gaat om</translation>
        </message>
        <message>
            <source>The match is a draw between {name}.</source>
            <translation>De match eindigt gelijk tussen {name}.</translation>
        </message>
        <message>
            <source>The mean total of the full cards, even if the game was then abandoned.</source>
            <translation>Het gemiddelde totaal van de volle kaarten, ook als de partij daarna is opgegeven.</translation>
        </message>
        <message>
            <source>The old Yacht game: 12 rows, and no bonuses.</source>
            <translation>Het oude Yacht: 12 vakken, en geen bonussen.</translation>
        </message>
        <message>
            <source>The opponents, the coach and the statistics all follow these rules.</source>
            <translation>De tegenstanders, de coach en de statistieken volgen allemaal deze regels.</translation>
        </message>
        <message>
            <source>The program’s dice</source>
            <translation>Digitale stenen</translation>
        </message>
        <message>
            <source>The record cannot be read or written.</source>
            <translation>Het archief is niet te lezen of te schrijven.</translation>
        </message>
        <message numerus="yes">
            <source>The record had lost %Ln game(s). Its backups have supplied what was missing.</source>
            <translation>
                <numerusform>Het archief was %Ln partij kwijt. De back-ups hebben aangevuld wat ontbrak.</numerusform>
                <numerusform>Het archief was %Ln partijen kwijt. De back-ups hebben aangevuld wat ontbrak.</numerusform>
            </translation>
        </message>
        <message>
            <source>The record has disappeared.</source>
            <translation>Het archief is verdwenen.</translation>
        </message>
        <message>
            <source>The record is busy, perhaps with an import.</source>
            <translation>Het archief is bezig, misschien met een import.</translation>
        </message>
        <message>
            <source>The record is damaged.</source>
            <translation>Het archief is beschadigd.</translation>
        </message>
        <message>
            <source>The record is from a newer Five of a Kind, and is left untouched.</source>
            <translation>Het archief komt van een nieuwere Five of a Kind en blijft onaangeroerd.</translation>
        </message>
        <message>
            <source>The record lacks games that its backups hold.</source>
            <translation>Het archief mist partijen die wel in de back-ups staan.</translation>
        </message>
        <message>
            <source>The record of your games had disappeared.</source>
            <translation>Het archief van je partijen was verdwenen.</translation>
        </message>
        <message>
            <source>The record of your games was damaged.</source>
            <translation>Het archief van je partijen was beschadigd.</translation>
        </message>
        <message>
            <source>The record’s folder cannot be written.</source>
            <translation>De map van het archief is niet beschrijfbaar.</translation>
        </message>
        <message>
            <source>The row just written can be taken back until someone rolls.</source>
            <translation>Het zojuist ingevulde vak kun je terugnemen tot iemand gooit.</translation>
        </message>
        <message>
            <source>The rows are written from top to bottom, and {row} is next.</source>
            <translation>De vakken gaan van boven naar onder, en nu komt ‘{row}’.</translation>
        </message>
        <message>
            <source>The rows are written in order, so there is no choice.</source>
            <translation>De vakken gaan op volgorde, dus er is geen keus.</translation>
        </message>
        <message>
            <source>The rows are written in order. Empty {row} before this.</source>
            <translation>De vakken gaan op volgorde. Maak eerst ‘{row}’ leeg.</translation>
        </message>
        <message>
            <source>The rules do not allow that now.</source>
            <translation>Dat mag nu niet volgens de regels.</translation>
        </message>
        <message>
            <source>The same dice for everyone</source>
            <translation>Dezelfde worpen voor iedereen</translation>
        </message>
        <message>
            <source>The second player</source>
            <translation>De tweede speler</translation>
        </message>
        <message>
            <source>The statistics cannot be shown</source>
            <translation>De statistieken zijn niet te tonen</translation>
        </message>
        <message>
            <source>The test needs at least {count} dice.</source>
            <translation>De test heeft minstens {count} stenen nodig.</translation>
        </message>
        <message>
            <source>The total on the card.</source>
            <translation>Het totaal op de kaart.</translation>
        </message>
        <message>
            <source>The trend compares your latest {count} ({now}) with those before ({before}).</source>
            <translation>De trend vergelijkt je laatste {count} ({now}) met die daarvoor ({before}).</translation>
        </message>
        <message>
            <source>Then the later dice in {row} could not go there. Correct {row} before this.</source>
            <translation>Dan zou de latere worp bij ‘{row}’ daar niet mogen. Verbeter eerst ‘{row}’.</translation>
        </message>
        <message>
            <source>There is a better move</source>
            <translation>Er is een betere zet</translation>
        </message>
        <message>
            <source>There is already someone called {name}. The list of people can merge the two.</source>
            <translation>Er is al iemand die {name} heet. In de lijst van personen kun je de twee samenvoegen.</translation>
        </message>
        <message>
            <source>There is no backup yet. One is made after every game and every other change.</source>
            <translation>Er is nog geen back-up. Na elke partij en elke andere wijziging komt er een.</translation>
        </message>
        <message>
            <source>There is no sound, because no sound device was found.</source>
            <translation>Er is geen geluid, want er is geen geluidsapparaat gevonden.</translation>
        </message>
        <message>
            <source>There is no sound, because the sound device refuses to play.</source>
            <translation>Er is geen geluid, omdat het geluidsapparaat weigert af te spelen.</translation>
        </message>
        <message>
            <source>There is no sound, because the system’s sound libraries are missing.</source>
            <translation>Er is geen geluid, want de geluidsbibliotheken van het systeem ontbreken.</translation>
        </message>
        <message>
            <source>There is nothing to practise here</source>
            <translation>Hier valt niets te oefenen</translation>
        </message>
        <message>
            <source>There is nothing to roll. Let a die go, or pick a row to score.</source>
            <translation>Er valt niets te gooien. Laat een steen los, of kies een vak.</translation>
        </message>
        <message>
            <source>There is nothing to undo. Click a cell that real dice wrote to correct it.</source>
            <translation>Er is niets ongedaan te maken. Klik op een vak van echte stenen om het te verbeteren.</translation>
        </message>
        <message>
            <source>There she stands, one plank at a time.</source>
            <translation>Daar staat ie, plank voor plank.</translation>
        </message>
        <message>
            <source>There was no backup, so a new record has been started.</source>
            <translation>Er was geen back-up, dus is er een nieuw archief begonnen.</translation>
        </message>
        <message>
            <source>There’s a bonus up there?</source>
            <translation>Zit daarboven een bonus?</translation>
        </message>
        <message>
            <source>There’s always next season.</source>
            <translation>Volgend seizoen beter.</translation>
        </message>
        <message>
            <source>These are five of a kind. Roll them away?</source>
            <translation>Dit zijn vijf gelijke. Toch overgooien?</translation>
        </message>
        <message>
            <source>These are kept as new rules, beside {rules}.</source>
            <translation>Deze worden als nieuwe regels bewaard, naast ‘{rules}’.</translation>
        </message>
        <message>
            <source>These are the same rules as {rules}.</source>
            <translation>Dit zijn dezelfde regels als ‘{rules}’.</translation>
        </message>
        <message>
            <source>These dice do not look fair</source>
            <translation>Deze stenen lijken niet eerlijk</translation>
        </message>
        <message>
            <source>These dice look fair</source>
            <translation>Deze stenen lijken eerlijk</translation>
        </message>
        <message>
            <source>These dice owe me money.</source>
            <translation>Ik krijg nog geld van deze stenen.</translation>
        </message>
        <message>
            <source>These games count for nothing until you bring them back.</source>
            <translation>Deze partijen tellen nergens mee tot je ze terughaalt.</translation>
        </message>
        <message>
            <source>They get an empty card, and play until they have caught up.</source>
            <translation>Wie erbij komt, krijgt een lege kaart en haalt eerst de anderen in.</translation>
        </message>
        <message>
            <source>They may go in any open row.</source>
            <translation>Ze mogen in elk vrij vak.</translation>
        </message>
        <message>
            <source>They show once you have finished a game without hints.</source>
            <translation>Ze verschijnen zodra je een partij zonder hints hebt uitgespeeld.</translation>
        </message>
        <message>
            <source>They throw their own dice, and the game is their score pad.</source>
            <translation>Zij gooien met eigen stenen, en het spel is hun scoreblok.</translation>
        </message>
        <message>
            <source>Think Again</source>
            <translation>Nadenken</translation>
        </message>
        <message numerus="yes">
            <source>This backup has %Ln game(s) that you have deleted since.</source>
            <translation>
                <numerusform>Deze back-up bevat %Ln partij die je sindsdien hebt gewist.</numerusform>
                <numerusform>Deze back-up bevat %Ln partijen die je sindsdien hebt gewist.</numerusform>
            </translation>
        </message>
        <message>
            <source>This changes {rules}. Earlier games keep their rules, and count apart.</source>
            <translation>Dit wijzigt ‘{rules}’. Eerdere partijen houden hun regels en tellen apart.</translation>
        </message>
        <message>
            <source>This game</source>
            <translation>Deze partij</translation>
        </message>
        <message>
            <source>This game has changed in the record. Open it again to correct it.</source>
            <translation>Deze partij is in het archief gewijzigd. Open haar opnieuw om te verbeteren.</translation>
        </message>
        <message>
            <source>This happens once for each rule set. You can play on.</source>
            <translation>Dit gebeurt één keer per regelset. Je kunt doorspelen.</translation>
        </message>
        <message>
            <source>This is no challenge: {reason}.</source>
            <translation>Dit is geen uitdaging: {reason}.</translation>
        </message>
        <message>
            <source>This match</source>
            <translation>Deze match</translation>
        </message>
        <message>
            <source>This turn is for {row}. Hold dice and roll again, or pick the row.</source>
            <translation>Deze beurt is voor ‘{row}’. Houd stenen vast en gooi weer, of kies het vak.</translation>
        </message>
        <message>
            <source>This turn is for {row}. Mark dice to roll again, then GO, or click the row.</source>
            <translation>Deze beurt is voor ‘{row}’. Markeer stenen om over te gooien, dan GO, of klik op het vak.</translation>
        </message>
        <message>
            <source>This turn was written as on paper, so its dice are not known.</source>
            <translation>Deze beurt is als op papier genoteerd, dus de worpen zijn onbekend.</translation>
        </message>
        <message>
            <source>This wins for certain. Playing for more points would only add risk.</source>
            <translation>Dit wint zeker. Op meer punten spelen geeft alleen risico.</translation>
        </message>
        <message>
            <source>Those dice, added up</source>
            <translation>Som van die stenen</translation>
        </message>
        <message>
            <source>Three and two, or five alike</source>
            <translation>Drie en twee, of vijf gelijke</translation>
        </message>
        <message>
            <source>Three of a Kind</source>
            <translation>Drie gelijke</translation>
        </message>
        <message>
            <source>Three of one face and two of another</source>
            <translation>Drie gelijke en een ander paar</translation>
        </message>
        <message>
            <source>Three or more alike</source>
            <translation>Minstens drie gelijke</translation>
        </message>
        <message>
            <source>Three or more alike often do most in their upper row.</source>
            <translation>Drie of meer gelijke leveren vaak het meest op in hun vak boven.</translation>
        </message>
        <message>
            <source>Threes</source>
            <translation>Drieën</translation>
        </message>
        <message>
            <source>Throw one die, then type or click its face.</source>
            <translation>Gooi één steen en typ of klik de ogen.</translation>
        </message>
        <message>
            <source>Throw {count} dice, then type or click their faces.</source>
            <translation>Gooi {count} stenen en typ of klik de ogen.</translation>
        </message>
        <message>
            <source>Thrown</source>
            <translation>Gegooid</translation>
        </message>
        <message>
            <source>Thrown by computers</source>
            <translation>Gegooid door computers</translation>
        </message>
        <message>
            <source>Thrown by people</source>
            <translation>Gegooid door mensen</translation>
        </message>
        <message>
            <source>Time for the next step up: {opponent}.</source>
            <translation>Tijd voor een stap hoger: {opponent}.</translation>
        </message>
        <message>
            <source>Times thrown</source>
            <translation>Aantal keer</translation>
        </message>
        <message>
            <source>To beat: {best}</source>
            <translation>Te verslaan: {best}</translation>
        </message>
        <message>
            <source>To correct a cell that real dice wrote, click it or press Enter on it.</source>
            <translation>Verbeter een vak van echte stenen door erop te klikken of er op Enter te drukken.</translation>
        </message>
        <message>
            <source>To correct a cell, continue the game.</source>
            <translation>Hervat de partij om een vak te verbeteren.</translation>
        </message>
        <message>
            <source>To hear which dice to keep, tick “Enter every roll”.</source>
            <translation>Vink ‘Elke worp invoeren’ aan om te horen wat je moet vasthouden.</translation>
        </message>
        <message>
            <source>To suit the rules</source>
            <translation>Passend bij de regels</translation>
        </message>
        <message>
            <source>Today</source>
            <translation>Vandaag</translation>
        </message>
        <message>
            <source>Today’s Game and C&amp;hallenges…</source>
            <translation>Partij van de dag en &amp;uitdagingen…</translation>
        </message>
        <message>
            <source>Today’s Game and Challenges</source>
            <translation>Partij van de dag en uitdagingen</translation>
        </message>
        <message>
            <source>Today’s game</source>
            <translation>Partij van de dag</translation>
        </message>
        <message>
            <source>Told you I was due.</source>
            <translation>Ik zei toch dat het eraan kwam.</translation>
        </message>
        <message>
            <source>Too early for a trend: your grade is {grade}.</source>
            <translation>Te vroeg voor een trend: je niveau is {grade}.</translation>
        </message>
        <message>
            <source>Too few dice to tell</source>
            <translation>Te weinig worpen voor een oordeel</translation>
        </message>
        <message>
            <source>Too many levels of symbolic links</source>
            <comment>reason</comment>
            <translation>Te veel niveaus van symbolische koppelingen</translation>
        </message>
        <message>
            <source>Took {points} in {row}.</source>
            <translation>Noteerde {points} bij ‘{row}’.</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>Totaal</translation>
        </message>
        <message>
            <source>Total</source>
            <comment>reason</comment>
            <translation>Totaal</translation>
        </message>
        <message>
            <source>Totally excellent!</source>
            <translation>Helemaal te gek!</translation>
        </message>
        <message>
            <source>Turns on paper have no dice, so luck and skill are not known for {names}.</source>
            <translation>Beurten op papier hebben geen worpen, dus geluk en spelniveau van {names} zijn onbekend.</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>Twee</translation>
        </message>
        <message>
            <source>Two Pairs</source>
            <translation>Twee paar</translation>
        </message>
        <message>
            <source>Two Players</source>
            <translation>Twee spelers</translation>
        </message>
        <message>
            <source>Two alike</source>
            <translation>Twee gelijke</translation>
        </message>
        <message>
            <source>Two pairs of different faces</source>
            <translation>Twee verschillende paren</translation>
        </message>
        <message>
            <source>Two pairs, or four alike</source>
            <translation>Twee paar, of vier gelijke</translation>
        </message>
        <message>
            <source>Two players are called {name}. Give each a name of their own.</source>
            <translation>Twee spelers heten {name}. Geef elk een eigen naam.</translation>
        </message>
        <message>
            <source>Twos</source>
            <translation>Tweeën</translation>
        </message>
        <message>
            <source>Type each total and press Enter. Clear the name of anyone who sat out.</source>
            <translation>Typ elk totaal en druk op Enter. Wis de naam van wie niet meedeed.</translation>
        </message>
        <message>
            <source>Type or click five faces. Click a cell to fill it in or to empty it.</source>
            <translation>Typ of klik vijf stenen. Klik op een vak om het in te vullen of te legen.</translation>
        </message>
        <message>
            <source>Type over a cell to mend it, or untick a line to leave it out. Your file is not changed.</source>
            <translation>Typ in een cel om die te verbeteren, of vink een regel uit om die weg te laten. Je bestand verandert niet.</translation>
        </message>
        <message>
            <source>Type the points, or choose them.</source>
            <translation>Typ de punten, of kies ze.</translation>
        </message>
        <message>
            <source>Type the points, or press Enter to see them. Esc goes back.</source>
            <translation>Typ de punten, of druk op Enter om ze te zien. Esc gaat terug.</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Ongedaan maken</translation>
        </message>
        <message>
            <source>Undo Delete</source>
            <translation>Terughalen</translation>
        </message>
        <message>
            <source>Uneven, but fair dice do this now and then</source>
            <translation>Ongelijk, maar dat doen eerlijke stenen soms</translation>
        </message>
        <message>
            <source>Unfinished Games</source>
            <translation>Lopende partijen</translation>
        </message>
        <message>
            <source>Unfinished, in round {round}</source>
            <translation>Niet af, in ronde {round}</translation>
        </message>
        <message>
            <source>Unused score form</source>
            <translation>Ongebruikte scorekaart</translation>
        </message>
        <message>
            <source>Upper bonus</source>
            <translation>Bovenbonus</translation>
        </message>
        <message>
            <source>Upper bonus!</source>
            <translation>Bovenbonus!</translation>
        </message>
        <message>
            <source>Upper bonus: {bonus}!</source>
            <translation>Bovenbonus: {bonus}!</translation>
        </message>
        <message>
            <source>Upper bonus: {chance}.</source>
            <translation>Bovenbonus: {chance}.</translation>
        </message>
        <message>
            <source>Upper bonuses</source>
            <translation>Bovenbonus</translation>
        </message>
        <message>
            <source>Upper subtotal</source>
            <translation>Totaal boven</translation>
        </message>
        <message>
            <source>Use These Rules</source>
            <translation>Deze regels gebruiken</translation>
        </message>
        <message>
            <source>Wasn’t using that row anyway.</source>
            <translation>Dat vak gebruikte ik toch niet.</translation>
        </message>
        <message>
            <source>Wasting an upper row</source>
            <translation>Een vak boven verspillen</translation>
        </message>
        <message>
            <source>Welcome to my world.</source>
            <translation>Welkom in mijn wereld.</translation>
        </message>
        <message>
            <source>Well. I only needed three.</source>
            <translation>Nou. Ik had er maar drie nodig.</translation>
        </message>
        <message>
            <source>What is the best move?</source>
            <translation>Wat is de beste zet?</translation>
        </message>
        <message>
            <source>What perfect play expects from an empty card.</source>
            <translation>Wat perfect spel van een lege kaart verwacht.</translation>
        </message>
        <message>
            <source>What perfect play would expect from the card as it is.</source>
            <translation>Wat perfect spel van de huidige kaart zou verwachten.</translation>
        </message>
        <message>
            <source>What the chart shows</source>
            <translation>Wat de grafiek toont</translation>
        </message>
        <message>
            <source>What to keep: the first rule that fits</source>
            <translation>Wat je vasthoudt: de eerste regel die past</translation>
        </message>
        <message>
            <source>What to practise</source>
            <translation>Wat je oefent</translation>
        </message>
        <message>
            <source>What to print</source>
            <translation>Wat je afdrukt</translation>
        </message>
        <message>
            <source>When the dice already fill a hard row, take it.</source>
            <translation>Vullen de stenen al een moeilijk vak, neem het dan.</translation>
        </message>
        <message>
            <source>Where the points came from</source>
            <translation>Waar de punten vandaan kwamen</translation>
        </message>
        <message>
            <source>Where to write</source>
            <translation>Waar je noteert</translation>
        </message>
        <message>
            <source>While a straight is open, look for dice that nearly make it.</source>
            <translation>Zolang een straat vrij is, let je op stenen die er bijna een vormen.</translation>
        </message>
        <message>
            <source>While the upper bonus is still to be had, count each point above or below par in an upper row {weight} times.</source>
            <translation>Zolang de bovenbonus nog te halen is, tel je in een vak boven elk punt meer of minder dan de norm {weight} keer.</translation>
        </message>
        <message>
            <source>Who Played, and When</source>
            <translation>Wie speelde wanneer</translation>
        </message>
        <message>
            <source>Who is playing today?</source>
            <translation>Wie speelt er vandaag?</translation>
        </message>
        <message>
            <source>Who joins</source>
            <translation>Wie doet mee</translation>
        </message>
        <message>
            <source>Who leaves</source>
            <translation>Wie gaat weg</translation>
        </message>
        <message>
            <source>Who takes over</source>
            <translation>Wie neemt over</translation>
        </message>
        <message>
            <source>Widest margin</source>
            <translation>Grootste marge</translation>
        </message>
        <message>
            <source>Win</source>
            <comment>a result</comment>
            <translation>Zege</translation>
        </message>
        <message>
            <source>Win rate</source>
            <translation>Winst in %</translation>
        </message>
        <message>
            <source>Win streak</source>
            <translation>Winstreeks</translation>
        </message>
        <message>
            <source>Winner</source>
            <translation>Winnaar</translation>
        </message>
        <message>
            <source>Wins</source>
            <translation>Zeges</translation>
        </message>
        <message>
            <source>Wins in a row</source>
            <translation>Zeges op rij</translation>
        </message>
        <message>
            <source>Wins in a row in games with a computer, whatever the opponent or period shown. A draw leaves it alone; a loss or an abandoned game ends it.</source>
            <translation>Zeges op rij in partijen met een computer, ongeacht de getoonde tegenstander of periode. Gelijkspel verandert niets; verliezen of opgeven beëindigt de reeks.</translation>
        </message>
        <message>
            <source>With a hint, this game is not graded and sets no score to beat.</source>
            <translation>Met een hint wordt deze partij niet beoordeeld en telt ze niet als record.</translation>
        </message>
        <message>
            <source>With assisted games</source>
            <translation>Ook partijen met hulp</translation>
        </message>
        <message>
            <source>With no upper row to play for and a straight open, keep one each of 2, 3, 4 and 5.</source>
            <translation>Valt er boven niets te halen en is er een straat vrij, houd dan één 2, 3, 4 en 5 vast.</translation>
        </message>
        <message>
            <source>With the extra {bonus} (key +):</source>
            <translation>Met {bonus} extra (toets +):</translation>
        </message>
        <message>
            <source>Within the margin of error.</source>
            <translation>Binnen de foutmarge.</translation>
        </message>
        <message>
            <source>Without a bonus there is no target.</source>
            <translation>Zonder bonus is er geen drempel.</translation>
        </message>
        <message>
            <source>Without a day, and so dated today if it is new</source>
            <comment>reason</comment>
            <translation>Zonder dag, dus op vandaag gezet als de partij nieuw is</translation>
        </message>
        <message>
            <source>Without it, its match is no longer decided, and can be continued.</source>
            <translation>Zonder deze partij is de match niet meer beslist en kun je die hervatten.</translation>
        </message>
        <message>
            <source>Woman in a headscarf</source>
            <translation>Vrouw met hoofddoek</translation>
        </message>
        <message>
            <source>Woman with curls</source>
            <translation>Vrouw met krullen</translation>
        </message>
        <message>
            <source>Woman with red glasses</source>
            <translation>Vrouw met rode bril</translation>
        </message>
        <message>
            <source>Won, {own} to {other}</source>
            <translation>Gewonnen, {own} tegen {other}</translation>
        </message>
        <message>
            <source>Working it out</source>
            <translation>Berekenen</translation>
        </message>
        <message>
            <source>Working out perfect play…</source>
            <translation>Perfect spel berekenen…</translation>
        </message>
        <message>
            <source>Working out the pars for these rules, once: {share}</source>
            <translation>De normen voor deze regels worden eenmalig berekend: {share}</translation>
        </message>
        <message>
            <source>Write a zero in {row}?</source>
            <translation>Een nul noteren bij ‘{row}’?</translation>
        </message>
        <message>
            <source>Write a zero in {row}? A written row is final.</source>
            <translation>Een nul noteren bij ‘{row}’? Een ingevuld vak is definitief.</translation>
        </message>
        <message>
            <source>Write the row in which your points are furthest above its par, or least below it. That goes for a zero too.</source>
            <translation>Kies het vak waar je punten het verst boven de norm liggen, of het minst eronder. Dat geldt ook voor een nul.</translation>
        </message>
        <message>
            <source>Write the rows from top to bottom</source>
            <translation>Vakken van boven naar onder invullen</translation>
        </message>
        <message>
            <source>Writing {points} in {row}</source>
            <translation>{points} noteren bij ‘{row}’</translation>
        </message>
        <message>
            <source>Written from top to bottom, the card leaves a joker no choice of row.</source>
            <translation>Van boven naar onder ingevuld laat de kaart een joker geen keus.</translation>
        </message>
        <message>
            <source>Yacht as in video games: 12 rows, and a bonus of 35.</source>
            <translation>Yacht zoals in videogames: 12 vakken, en een bonus van 35.</translation>
        </message>
        <message>
            <source>Yatzy in order</source>
            <translation>Yatzy op volgorde</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Jij</translation>
        </message>
        <message>
            <source>You also earn the extra {bonus}.</source>
            <translation>Je krijgt ook {bonus} extra.</translation>
        </message>
        <message>
            <source>You are getting better: your grade is {grade}.</source>
            <translation>Je wordt beter: je niveau is {grade}.</translation>
        </message>
        <message>
            <source>You beat your friend’s {score} by {points}</source>
            <translation>Je zit {points} boven de {score} van je vriend</translation>
        </message>
        <message>
            <source>You earned that one.</source>
            <translation>Die heb je verdiend.</translation>
        </message>
        <message>
            <source>You have played it, and scored {score}</source>
            <translation>Al gespeeld, met een score van {score}</translation>
        </message>
        <message>
            <source>You have slipped lately: your grade is {grade}.</source>
            <translation>Je bent wat teruggevallen: je niveau is {grade}.</translation>
        </message>
        <message>
            <source>You may wish to check my sums.</source>
            <translation>Reken het gerust na.</translation>
        </message>
        <message>
            <source>Your card</source>
            <translation>Je kaart</translation>
        </message>
        <message numerus="yes">
            <source>Your choices lost {points} points a game in your latest %Ln unassisted game(s).</source>
            <translation>
                <numerusform>Je keuzes kostten {points} punten per partij in je laatste %Ln partij zonder hulp.</numerusform>
                <numerusform>Je keuzes kostten {points} punten per partij in je laatste %Ln partijen zonder hulp.</numerusform>
            </translation>
        </message>
        <message>
            <source>Your choices lost {points} points in your one unassisted game.</source>
            <translation>Je keuzes kostten {points} punten in je enige partij zonder hulp.</translation>
        </message>
        <message>
            <source>Your friend had help</source>
            <translation>Je vriend had hulp</translation>
        </message>
        <message>
            <source>Your friend’s score: {score}</source>
            <translation>Score van je vriend: {score}</translation>
        </message>
        <message>
            <source>Your habits</source>
            <translation>Je gewoonten</translation>
        </message>
        <message>
            <source>Your latest moves could not be saved. Export them to keep them.</source>
            <translation>Je laatste zetten konden niet worden opgeslagen. Exporteer ze om ze te bewaren.</translation>
        </message>
        <message>
            <source>Your move gives up about {points} points: {move}.</source>
            <translation>Jouw zet kost ongeveer {points} punten: {move}.</translation>
        </message>
        <message>
            <source>Your record</source>
            <translation>Je archief</translation>
        </message>
        <message numerus="yes">
            <source>Your record has %Ln game(s)</source>
            <translation>
                <numerusform>Je archief bevat %Ln partij</numerusform>
                <numerusform>Je archief bevat %Ln partijen</numerusform>
            </translation>
        </message>
        <message>
            <source>Zoom &amp;In</source>
            <translation>&amp;Inzoomen</translation>
        </message>
        <message>
            <source>Zoom &amp;Out</source>
            <translation>&amp;Uitzoomen</translation>
        </message>
        <message>
            <source>Zoom in, out, and back</source>
            <translation>Inzoomen, uitzoomen en terug</translation>
        </message>
        <message>
            <source>a "joker" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>voor een "joker" is het vak five-of-a-kind nodig</translation>
        </message>
        <message>
            <source>a card can be put down only if another seat goes on</source>
            <comment>reason</comment>
            <translation>een kaart neerleggen kan alleen als een andere plaats doorspeelt</translation>
        </message>
        <message>
            <source>a challenge fixes the dice, so it cannot be played with real ones</source>
            <comment>reason</comment>
            <translation>een uitdaging legt de worpen vast, dus echte stenen kunnen niet</translation>
        </message>
        <message>
            <source>a challenge needs a code</source>
            <comment>reason</comment>
            <translation>een uitdaging heeft een code nodig</translation>
        </message>
        <message>
            <source>a challenge seats one person, first, and only computers after</source>
            <comment>reason</comment>
            <translation>bij een uitdaging zit eerst één persoon aan tafel, en daarna alleen computers</translation>
        </message>
        <message>
            <source>a document</source>
            <comment>reason</comment>
            <translation>een document</translation>
        </message>
        <message>
            <source>a document's "revision" must be 0 to 2,147,483,647</source>
            <comment>reason</comment>
            <translation>de "revision" van een document moet 0 tot en met 2.147.483.647 zijn</translation>
        </message>
        <message>
            <source>a document's "value" is not readable text</source>
            <comment>reason</comment>
            <translation>de "value" van een document is geen leesbare tekst</translation>
        </message>
        <message>
            <source>a game</source>
            <comment>reason</comment>
            <translation>een partij</translation>
        </message>
        <message>
            <source>a game file</source>
            <comment>reason</comment>
            <translation>een partijbestand</translation>
        </message>
        <message>
            <source>a game has 1 to {most} seats, not {count}</source>
            <comment>reason</comment>
            <translation>een partij heeft 1 tot {most} plaatsen, niet {count}</translation>
        </message>
        <message>
            <source>a game has either "turns" or "totals", not both</source>
            <comment>reason</comment>
            <translation>een partij heeft "turns" of "totals", niet allebei</translation>
        </message>
        <message>
            <source>a match has 2 to 9 games, not {count}</source>
            <comment>reason</comment>
            <translation>een match heeft 2 tot 9 partijen, niet {count}</translation>
        </message>
        <message>
            <source>a name</source>
            <comment>reason</comment>
            <translation>een naam</translation>
        </message>
        <message>
            <source>a number has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>een getal heeft meer dan de limiet van 400 cijfers</translation>
        </message>
        <message>
            <source>a quotation mark is out of place, or a cell is far too long</source>
            <comment>reason</comment>
            <translation>een aanhalingsteken staat verkeerd, of een cel is veel te lang</translation>
        </message>
        <message>
            <source>a result is of people who played a whole game with real dice</source>
            <comment>reason</comment>
            <translation>een uitslag is van personen die een hele partij met echte stenen speelden</translation>
        </message>
        <message>
            <source>a result needs one total for each seat</source>
            <comment>reason</comment>
            <translation>een uitslag heeft één totaal per plaats nodig</translation>
        </message>
        <message>
            <source>a roll has five dice, but {text!r} has {count}</source>
            <comment>reason</comment>
            <translation>een worp heeft vijf stenen, maar {text!r} heeft er {count}</translation>
        </message>
        <message>
            <source>a roll is five faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>een worp bestaat uit vijf getallen van 1 t/m 6</translation>
        </message>
        <message>
            <source>a row</source>
            <comment>reason</comment>
            <translation>een vak</translation>
        </message>
        <message>
            <source>a rule set</source>
            <comment>reason</comment>
            <translation>een regelset</translation>
        </message>
        <message>
            <source>a rules file</source>
            <comment>reason</comment>
            <translation>een regelbestand</translation>
        </message>
        <message>
            <source>a seat</source>
            <comment>reason</comment>
            <translation>een plaats</translation>
        </message>
        <message>
            <source>a turn</source>
            <comment>reason</comment>
            <translation>een beurt</translation>
        </message>
        <message>
            <source>a turn has at most {count} rolls</source>
            <comment>reason</comment>
            <translation>een beurt heeft hooguit {count} worpen</translation>
        </message>
        <message>
            <source>a turn has either rolls or points, not both</source>
            <comment>reason</comment>
            <translation>een beurt heeft worpen of punten, niet allebei</translation>
        </message>
        <message>
            <source>all five {row} {odds}</source>
            <translation>alle vijf {row} {odds}</translation>
        </message>
        <message>
            <source>an "extra_bonus" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>voor een "extra_bonus" is het vak five-of-a-kind nodig</translation>
        </message>
        <message>
            <source>an extra bonus needs points in five-of-a-kind first</source>
            <comment>reason</comment>
            <translation>voor een extra bonus moeten er eerst punten bij five-of-a-kind staan</translation>
        </message>
        <message numerus="yes">
            <source>and %Ln more</source>
            <translation>
                <numerusform>en nog %Ln</numerusform>
                <numerusform>en nog %Ln</numerusform>
            </translation>
        </message>
        <message>
            <source>assisted</source>
            <translation>met hulp</translation>
        </message>
        <message>
            <source>at</source>
            <comment>a bonus at 63 points</comment>
            <translation>vanaf</translation>
        </message>
        <message>
            <source>barred</source>
            <translation>geblokkeerd</translation>
        </message>
        <message>
            <source>best</source>
            <translation>het best</translation>
        </message>
        <message>
            <source>best streak: {value}</source>
            <translation>beste reeks: {value}</translation>
        </message>
        <message>
            <source>bonus of {bonus} at {target}</source>
            <translation>bonus van {bonus} vanaf {target}</translation>
        </message>
        <message>
            <source>bonus {chance}</source>
            <translation>bonus {chance}</translation>
        </message>
        <message>
            <source>challenge</source>
            <translation>uitdaging</translation>
        </message>
        <message>
            <source>changed</source>
            <translation>gewijzigd</translation>
        </message>
        <message>
            <source>column {letter}</source>
            <comment>reason</comment>
            <translation>kolom {letter}</translation>
        </message>
        <message>
            <source>computer</source>
            <comment>reason</comment>
            <translation>computer</translation>
        </message>
        <message>
            <source>cost {points} points</source>
            <translation>kostte {points} punten</translation>
        </message>
        <message>
            <source>costs {points}</source>
            <translation>kost {points}</translation>
        </message>
        <message>
            <source>difficulty</source>
            <comment>reason</comment>
            <translation>sterkte</translation>
        </message>
        <message>
            <source>earns the bonus</source>
            <translation>haalt de bonus</translation>
        </message>
        <message>
            <source>ends the bonus</source>
            <translation>kost de bonus</translation>
        </message>
        <message>
            <source>extra bonus of {bonus}</source>
            <translation>extra bonus van {bonus}</translation>
        </message>
        <message>
            <source>faulty</source>
            <translation>foutief</translation>
        </message>
        <message>
            <source>forced jokers</source>
            <translation>verplichte jokers</translation>
        </message>
        <message>
            <source>format {number} is from a newer Five of a Kind; this one reads up to {newest}</source>
            <comment>reason</comment>
            <translation>formaat {number} komt van een nieuwere Five of a Kind; deze leest tot en met {newest}</translation>
        </message>
        <message>
            <source>four</source>
            <comment>reason</comment>
            <translation>vier</translation>
        </message>
        <message>
            <source>free jokers</source>
            <translation>vrije jokers</translation>
        </message>
        <message>
            <source>from top to bottom</source>
            <translation>van boven naar onder</translation>
        </message>
        <message>
            <source>game number {number}</source>
            <comment>reason</comment>
            <translation>partij nummer {number}</translation>
        </message>
        <message>
            <source>game {id}</source>
            <comment>reason</comment>
            <translation>partij {id}</translation>
        </message>
        <message>
            <source>game {label} has more cards than the limit of {most}</source>
            <comment>reason</comment>
            <translation>partij {label} heeft meer kaarten dan het maximum van {most}</translation>
        </message>
        <message>
            <source>held</source>
            <translation>vast</translation>
        </message>
        <message>
            <source>hidden</source>
            <translation>verborgen</translation>
        </message>
        <message>
            <source>high dice for Chance</source>
            <translation>hoge stenen voor Kans</translation>
        </message>
        <message>
            <source>in a game, by exact calculation</source>
            <translation>per partij, exact berekend</translation>
        </message>
        <message>
            <source>in any order</source>
            <translation>in vrije volgorde</translation>
        </message>
        <message>
            <source>it has more than the limit of 100,000 lines</source>
            <comment>reason</comment>
            <translation>het heeft meer dan het maximum van 100.000 regels</translation>
        </message>
        <message>
            <source>it has rows that these rules lack</source>
            <comment>reason</comment>
            <translation>het heeft vakken die deze regels niet kennen</translation>
        </message>
        <message>
            <source>it is a backup from a newer Five of a Kind</source>
            <comment>reason</comment>
            <translation>het is een back-up van een nieuwere Five of a Kind</translation>
        </message>
        <message>
            <source>it is a game file, not a rules file</source>
            <comment>reason</comment>
            <translation>het is een partijbestand, geen regelbestand</translation>
        </message>
        <message>
            <source>it is an old Excel file or has a password; save a copy as plain .xlsx or .ods</source>
            <comment>reason</comment>
            <translation>het is een oud Excel-bestand of heeft een wachtwoord; sla een kopie op als gewoon .xlsx of .ods</translation>
        </message>
        <message>
            <source>it is damaged, or not a backup of Five of a Kind</source>
            <comment>reason</comment>
            <translation>het is beschadigd, of geen back-up van Five of a Kind</translation>
        </message>
        <message>
            <source>it is damaged, or not an .xlsx or .ods file</source>
            <comment>reason</comment>
            <translation>het is beschadigd, of geen .xlsx- of .ods-bestand</translation>
        </message>
        <message>
            <source>it is empty</source>
            <comment>reason</comment>
            <translation>het is leeg</translation>
        </message>
        <message>
            <source>it is in the format of Apple's Numbers; export it there as .xlsx or CSV</source>
            <comment>reason</comment>
            <translation>het heeft het formaat van Apple Numbers; exporteer het daar als .xlsx of CSV</translation>
        </message>
        <message>
            <source>it is larger than the limit of 16 MiB for score sheets</source>
            <comment>reason</comment>
            <translation>het is groter dan het maximum van 16 MiB voor scorebladen</translation>
        </message>
        <message>
            <source>it is larger than the limit of 256 MiB for a game file</source>
            <comment>reason</comment>
            <translation>het is groter dan het maximum van 256 MiB voor een partijbestand</translation>
        </message>
        <message>
            <source>it is larger than the limit of 64 KiB for a rules file</source>
            <comment>reason</comment>
            <translation>het is groter dan het maximum van 64 KiB voor een regelbestand</translation>
        </message>
        <message>
            <source>it is neither text in a usual encoding, nor a workbook</source>
            <comment>reason</comment>
            <translation>het is geen tekst in een gangbare codering, en ook geen werkmap</translation>
        </message>
        <message>
            <source>it is nested too deeply</source>
            <comment>reason</comment>
            <translation>het is te diep genest</translation>
        </message>
        <message>
            <source>it is not Unicode text; save it again as UTF-8</source>
            <comment>reason</comment>
            <translation>het is geen Unicode-tekst; sla het opnieuw op als UTF-8</translation>
        </message>
        <message>
            <source>it is not valid JSON at {text}</source>
            <comment>reason</comment>
            <translation>het is geen geldige JSON bij {text}</translation>
        </message>
        <message>
            <source>it is protected by a password; save a copy without one</source>
            <comment>reason</comment>
            <translation>het is beveiligd met een wachtwoord; sla een kopie zonder wachtwoord op</translation>
        </message>
        <message>
            <source>it is too large for this computer's memory</source>
            <comment>reason</comment>
            <translation>het is te groot voor het geheugen van deze computer</translation>
        </message>
        <message>
            <source>it spans more than the limit of 4 million cells</source>
            <comment>reason</comment>
            <translation>het beslaat meer dan het maximum van 4 miljoen cellen</translation>
        </message>
        <message>
            <source>its cells hold more than the limit of 32 million characters</source>
            <comment>reason</comment>
            <translation>de cellen bevatten meer dan het maximum van 32 miljoen tekens</translation>
        </message>
        <message>
            <source>jokers after a zero</source>
            <translation>jokers na een nul</translation>
        </message>
        <message>
            <source>keep</source>
            <translation>houden</translation>
        </message>
        <message>
            <source>keeps {row}</source>
            <translation>behoudt ‘{row}’</translation>
        </message>
        <message>
            <source>key {number}</source>
            <translation>toets {number}</translation>
        </message>
        <message>
            <source>left out</source>
            <translation>weggelaten</translation>
        </message>
        <message>
            <source>let go</source>
            <translation>los</translation>
        </message>
        <message>
            <source>line {number}</source>
            <comment>reason</comment>
            <translation>regel {number}</translation>
        </message>
        <message>
            <source>line {number}, column {letter}</source>
            <comment>reason</comment>
            <translation>regel {number}, kolom {letter}</translation>
        </message>
        <message>
            <source>lower row</source>
            <comment>reason</comment>
            <translation>vak onder</translation>
        </message>
        <message>
            <source>marked to roll again</source>
            <translation>gemarkeerd om over te gooien</translation>
        </message>
        <message>
            <source>match</source>
            <translation>match</translation>
        </message>
        <message>
            <source>nearly always</source>
            <translation>bijna altijd</translation>
        </message>
        <message>
            <source>never</source>
            <translation>nooit</translation>
        </message>
        <message>
            <source>new</source>
            <translation>nieuw</translation>
        </message>
        <message>
            <source>no card</source>
            <translation>geen kaart</translation>
        </message>
        <message>
            <source>no dice give {points} there under these rules</source>
            <comment>reason</comment>
            <translation>met deze regels geeft geen worp daar {points}</translation>
        </message>
        <message>
            <source>no dice score {points} in {row}</source>
            <comment>reason</comment>
            <translation>geen worp geeft {points} bij {row}</translation>
        </message>
        <message>
            <source>no extra bonus</source>
            <translation>geen extra bonus</translation>
        </message>
        <message>
            <source>no full card yet</source>
            <translation>nog geen volle kaart</translation>
        </message>
        <message>
            <source>no heading stands for the row {row}</source>
            <comment>reason</comment>
            <translation>geen kop staat voor het vak {row}</translation>
        </message>
        <message>
            <source>no jokers</source>
            <translation>geen jokers</translation>
        </message>
        <message>
            <source>no jokers after a zero</source>
            <translation>geen jokers na een nul</translation>
        </message>
        <message>
            <source>no score sheet was found: nothing names the rows of a card, or players with their totals</source>
            <comment>reason</comment>
            <translation>geen scoreblad gevonden: niets noemt de vakken van een kaart, of spelers met hun totalen</translation>
        </message>
        <message>
            <source>no upper bonus</source>
            <translation>geen bovenbonus</translation>
        </message>
        <message>
            <source>no {suffix} file can be written; use .json for a game file, or .csv for a spreadsheet</source>
            <comment>reason</comment>
            <translation>een {suffix}-bestand schrijven kan niet; gebruik .json voor een partijbestand, of .csv voor een spreadsheet</translation>
        </message>
        <message>
            <source>not a game file: "{key}" is missing</source>
            <comment>reason</comment>
            <translation>geen partijbestand: "{key}" ontbreekt</translation>
        </message>
        <message>
            <source>not held</source>
            <translation>niet vast</translation>
        </message>
        <message>
            <source>not marked</source>
            <translation>niet gemarkeerd</translation>
        </message>
        <message>
            <source>not under these rules</source>
            <translation>niet met deze regels</translation>
        </message>
        <message>
            <source>nothing can be held before the turn's first roll</source>
            <comment>reason</comment>
            <translation>vóór de eerste worp van de beurt valt er niets vast te houden</translation>
        </message>
        <message>
            <source>nothing can be held or scored before the turn's first roll</source>
            <comment>reason</comment>
            <translation>vóór de eerste worp van de beurt valt er niets vast te houden of te noteren</translation>
        </message>
        <message>
            <source>nothing is written out of turn while a roll lies on the table</source>
            <comment>reason</comment>
            <translation>zolang er een worp op tafel ligt, wordt er niets buiten de beurt genoteerd</translation>
        </message>
        <message>
            <source>on points, {ahead} to {behind}</source>
            <translation>op punten, {ahead} tegen {behind}</translation>
        </message>
        <message>
            <source>on {share} of full cards</source>
            <translation>op {share} van de volle kaarten</translation>
        </message>
        <message>
            <source>only a person can join, and not in a challenge</source>
            <comment>reason</comment>
            <translation>alleen een persoon kan erbij komen, en niet in een uitdaging</translation>
        </message>
        <message>
            <source>only a seat with real dice may write points without rolls</source>
            <comment>reason</comment>
            <translation>alleen een plaats met echte stenen mag punten zonder worpen noteren</translation>
        </message>
        <message>
            <source>only points on paper can be written out of turn</source>
            <comment>reason</comment>
            <translation>alleen punten op papier kun je buiten de beurt noteren</translation>
        </message>
        <message>
            <source>only the last turn of an unfinished game may lack a "row"</source>
            <comment>reason</comment>
            <translation>alleen in de laatste beurt van een lopende partij mag "row" ontbreken</translation>
        </message>
        <message>
            <source>open</source>
            <translation>vrij</translation>
        </message>
        <message>
            <source>open, would score {points}</source>
            <translation>vrij, zou {points} geven</translation>
        </message>
        <message>
            <source>over {share}</source>
            <translation>meer dan {share}</translation>
        </message>
        <message>
            <source>perfect play: {value}</source>
            <translation>perfect spel: {value}</translation>
        </message>
        <message>
            <source>picked, would score {points}</source>
            <translation>gekozen, zou {points} geven</translation>
        </message>
        <message>
            <source>real dice</source>
            <translation>echte stenen</translation>
        </message>
        <message>
            <source>row</source>
            <comment>reason</comment>
            <translation>vak</translation>
        </message>
        <message>
            <source>rule set</source>
            <comment>reason</comment>
            <translation>regelset</translation>
        </message>
        <message>
            <source>seat {number}</source>
            <comment>reason</comment>
            <translation>plaats {number}</translation>
        </message>
        <message>
            <source>seat {seat} has no name</source>
            <comment>reason</comment>
            <translation>plaats {seat} heeft geen naam</translation>
        </message>
        <message>
            <source>seat {seat} has no turn to play</source>
            <comment>reason</comment>
            <translation>plaats {seat} heeft geen beurt te spelen</translation>
        </message>
        <message>
            <source>seat {seat}: only a person can use real dice, or leave</source>
            <comment>reason</comment>
            <translation>plaats {seat}: alleen een persoon kan echte stenen gebruiken of weggaan</translation>
        </message>
        <message>
            <source>setting</source>
            <comment>reason</comment>
            <translation>instelling</translation>
        </message>
        <message>
            <source>stored already</source>
            <translation>al opgeslagen</translation>
        </message>
        <message>
            <source>tab {name}</source>
            <comment>reason</comment>
            <translation>blad {name}</translation>
        </message>
        <message>
            <source>tab {name}, {place}</source>
            <comment>reason</comment>
            <translation>blad {name}, {place}</translation>
        </message>
        <message>
            <source>that is the record itself; choose another name</source>
            <comment>reason</comment>
            <translation>dat is het archief zelf; kies een andere naam</translation>
        </message>
        <message>
            <source>that would make turn {turn} illegal: {why}</source>
            <comment>reason</comment>
            <translation>daardoor zou beurt {turn} ongeldig worden: {why}</translation>
        </message>
        <message>
            <source>the JSON ends too soon</source>
            <comment>reason</comment>
            <translation>de JSON houdt te vroeg op</translation>
        </message>
        <message>
            <source>the card has no name</source>
            <comment>reason</comment>
            <translation>de kaart heeft geen naam</translation>
        </message>
        <message>
            <source>the card is full, with no open row</source>
            <comment>reason</comment>
            <translation>de kaart is vol, er is geen vrij vak</translation>
        </message>
        <message>
            <source>the cards of this game name different rules</source>
            <comment>reason</comment>
            <translation>de kaarten van deze partij noemen verschillende regels</translation>
        </message>
        <message>
            <source>the challenge's code</source>
            <comment>reason</comment>
            <translation>de code van de uitdaging</translation>
        </message>
        <message>
            <source>the challenge's code gives {given} for roll {number}, not {dice}</source>
            <comment>reason</comment>
            <translation>de code van de uitdaging geeft {given} voor worp {number}, niet {dice}</translation>
        </message>
        <message>
            <source>the challenge's code is not readable text</source>
            <comment>reason</comment>
            <translation>de code van de uitdaging is geen leesbare tekst</translation>
        </message>
        <message>
            <source>the date {value} can be read in two ways; say at its heading whether the day comes first (d/m/y) or the month (m/d/y)</source>
            <comment>reason</comment>
            <translation>de datum {value} is op twee manieren te lezen; geef bij de kop aan of de dag voorop staat (d/m/y) of de maand (m/d/y)</translation>
        </message>
        <message>
            <source>the day must be written like {day}, and be no later</source>
            <comment>reason</comment>
            <translation>de dag moet geschreven zijn als {day}, en mag niet later zijn</translation>
        </message>
        <message>
            <source>the dice are at positions 0 to 4</source>
            <comment>reason</comment>
            <translation>de stenen liggen op positie 0 t/m 4</translation>
        </message>
        <message>
            <source>the file is read-only</source>
            <comment>reason</comment>
            <translation>het bestand is alleen-lezen</translation>
        </message>
        <message>
            <source>the game is over</source>
            <comment>reason</comment>
            <translation>de partij is voorbij</translation>
        </message>
        <message>
            <source>the headings {one} and {other} stand for the same thing</source>
            <comment>reason</comment>
            <translation>de koppen {one} en {other} staan voor hetzelfde</translation>
        </message>
        <message>
            <source>the joker rule bars {row}: these dice must go in {rows}</source>
            <comment>reason</comment>
            <translation>de jokerregel blokkeert {row}: deze stenen moeten bij {rows}</translation>
        </message>
        <message>
            <source>the line is cut short before its closing bracket</source>
            <comment>reason</comment>
            <translation>de regel is afgebroken vóór het sluithaakje</translation>
        </message>
        <message>
            <source>the line's rules</source>
            <comment>reason</comment>
            <translation>de spelregels in de regel</translation>
        </message>
        <message>
            <source>the name {name!r} is not readable text</source>
            <comment>reason</comment>
            <translation>de naam {name!r} is geen leesbare tekst</translation>
        </message>
        <message>
            <source>the part in square brackets</source>
            <comment>reason</comment>
            <translation>het deel tussen vierkante haken</translation>
        </message>
        <message>
            <source>the part in square brackets, which begins with [5K/, is missing</source>
            <comment>reason</comment>
            <translation>het deel tussen vierkante haken, dat met [5K/ begint, ontbreekt</translation>
        </message>
        <message>
            <source>the roll {dice} lacks the held dice {held}</source>
            <comment>reason</comment>
            <translation>in de worp {dice} ontbreken de vastgehouden stenen {held}</translation>
        </message>
        <message>
            <source>the row {row} is already written</source>
            <comment>reason</comment>
            <translation>het vak {row} is al ingevuld</translation>
        </message>
        <message>
            <source>the rows are written in order, and {row} is next</source>
            <comment>reason</comment>
            <translation>de vakken gaan op volgorde, en nu komt {row}</translation>
        </message>
        <message>
            <source>the rows give {points}, not {value}</source>
            <comment>reason</comment>
            <translation>de vakken geven {points}, niet {value}</translation>
        </message>
        <message>
            <source>the square brackets must hold a code, the rules and a score</source>
            <comment>reason</comment>
            <translation>tussen de vierkante haken moeten een code, de regels en een score staan</translation>
        </message>
        <message>
            <source>there is no format {number}</source>
            <comment>reason</comment>
            <translation>formaat {number} bestaat niet</translation>
        </message>
        <message>
            <source>there must be one hold between each two rolls, but "rolls" has {rolls} and "holds" has {holds}</source>
            <comment>reason</comment>
            <translation>tussen elke twee worpen hoort één keer vasthouden, maar "rolls" heeft er {rolls} en "holds" {holds}</translation>
        </message>
        <message>
            <source>these rules have no extra bonus</source>
            <comment>reason</comment>
            <translation>deze regels hebben geen extra bonus</translation>
        </message>
        <message>
            <source>these rules have no row {row}</source>
            <comment>reason</comment>
            <translation>deze regels hebben geen vak {row}</translation>
        </message>
        <message>
            <source>these rules have the rows written in order, with no gap</source>
            <comment>reason</comment>
            <translation>bij deze regels gaan de vakken op volgorde, zonder gaten</translation>
        </message>
        <message>
            <source>they are damaged, or come from a later version</source>
            <comment>reason</comment>
            <translation>ze zijn beschadigd, of komen van een latere versie</translation>
        </message>
        <message>
            <source>three</source>
            <comment>reason</comment>
            <translation>drie</translation>
        </message>
        <message>
            <source>today</source>
            <translation>vandaag</translation>
        </message>
        <message>
            <source>totals only</source>
            <translation>alleen totalen</translation>
        </message>
        <message>
            <source>twice in the file</source>
            <translation>dubbel in het bestand</translation>
        </message>
        <message>
            <source>two</source>
            <comment>reason</comment>
            <translation>twee</translation>
        </message>
        <message>
            <source>two seats are named {name!r}</source>
            <comment>reason</comment>
            <translation>twee plaatsen heten {name!r}</translation>
        </message>
        <message>
            <source>under these rules a total is 0 to {most}, not {total}</source>
            <comment>reason</comment>
            <translation>met deze regels is een totaal 0 tot en met {most}, niet {total}</translation>
        </message>
        <message>
            <source>under {share}</source>
            <translation>minder dan {share}</translation>
        </message>
        <message>
            <source>unfinished</source>
            <translation>onvolledig</translation>
        </message>
        <message>
            <source>unknown {what} {value}; use one of {known}</source>
            <comment>reason</comment>
            <translation>{what} {value} is onbekend; kies uit {known}</translation>
        </message>
        <message>
            <source>unpacked, it is larger than the limit of 128 MiB</source>
            <comment>reason</comment>
            <translation>uitgepakt is het groter dan het maximum van 128 MiB</translation>
        </message>
        <message>
            <source>up to {score}</source>
            <translation>tot {score}</translation>
        </message>
        <message>
            <source>waits for its game</source>
            <translation>wacht op de partij</translation>
        </message>
        <message>
            <source>way to decide a match</source>
            <comment>reason</comment>
            <translation>manier om een match te beslissen</translation>
        </message>
        <message>
            <source>wins {chance}</source>
            <translation>winstkans {chance}</translation>
        </message>
        <message>
            <source>with all five dice held there is nothing to roll</source>
            <comment>reason</comment>
            <translation>met alle vijf stenen vastgehouden valt er niets te gooien</translation>
        </message>
        <message>
            <source>with {row}</source>
            <translation>met ‘{row}’</translation>
        </message>
        <message numerus="yes">
            <source>without %Ln bare total(s)</source>
            <translation>
                <numerusform>%Ln losse eindscore telt niet mee</numerusform>
                <numerusform>%Ln losse eindscores tellen niet mee</numerusform>
            </translation>
        </message>
        <message>
            <source>without {row}</source>
            <translation>zonder ‘{row}’</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>ja</translation>
        </message>
        <message>
            <source>{cause} You can play on: your moves are kept in another folder meanwhile.</source>
            <translation>{cause} Je kunt doorspelen: je zetten worden zolang in een andere map bewaard.</translation>
        </message>
        <message>
            <source>{count} faces in a run</source>
            <translation>{count} opeenvolgende getallen</translation>
        </message>
        <message>
            <source>{count} or more {row} {odds}</source>
            <translation>{count} of meer {row} {odds}</translation>
        </message>
        <message>
            <source>{count} times in 10</source>
            <translation>{count} op de 10 keer</translation>
        </message>
        <message>
            <source>{dice} scores {points}</source>
            <translation>{dice} geeft {points}</translation>
        </message>
        <message>
            <source>{dice}, and any die</source>
            <translation>{dice}, en een willekeurige steen</translation>
        </message>
        <message>
            <source>{dice}, plus {points}</source>
            <translation>{dice}, plus {points}</translation>
        </message>
        <message>
            <source>{difference} compared with {rules}</source>
            <translation>{difference} vergeleken met ‘{rules}’</translation>
        </message>
        <message>
            <source>{fault} It cannot be mended yet. {obstacle}</source>
            <translation>{fault} Dat is nog niet te herstellen. {obstacle}</translation>
        </message>
        <message>
            <source>{file} exists already. Replace it?</source>
            <translation>{file} bestaat al. Vervangen?</translation>
        </message>
        <message>
            <source>{first} and {second} played equally well, but {first} was luckier.</source>
            <translation>{first} en {second} speelden even goed, maar {first} had meer geluk.</translation>
        </message>
        <message>
            <source>{first} and {second} were even in both play and luck.</source>
            <translation>{first} en {second} gingen gelijk op in spel en geluk.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was luckier too.</source>
            <translation>{first} speelde beter dan {second}, en had ook meer geluk.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was no luckier.</source>
            <translation>{first} speelde beter dan {second}, en had niet meer geluk.</translation>
        </message>
        <message>
            <source>{first} played better, but {second} was luckier.</source>
            <translation>{first} speelde beter, maar {second} had meer geluk.</translation>
        </message>
        <message>
            <source>{game}, turn {number}</source>
            <comment>reason</comment>
            <translation>{game}, beurt {number}</translation>
        </message>
        <message>
            <source>{grade}, between {weaker} and {stronger}</source>
            <translation>{grade}, tussen {weaker} en {stronger}</translation>
        </message>
        <message>
            <source>{grade}, level with {opponent}</source>
            <translation>{grade}, gelijk met {opponent}</translation>
        </message>
        <message>
            <source>{grade}, still behind {opponent}</source>
            <translation>{grade}, nog achter {opponent}</translation>
        </message>
        <message>
            <source>{habit}. {remedy}</source>
            <translation>{habit}. {remedy}</translation>
        </message>
        <message>
            <source>{held} cannot be held: the dice show {dice}</source>
            <comment>reason</comment>
            <translation>{held} vasthouden kan niet: er ligt {dice}</translation>
        </message>
        <message>
            <source>{key} is given twice, with different values</source>
            <comment>reason</comment>
            <translation>{key} staat er twee keer, met verschillende waarden</translation>
        </message>
        <message>
            <source>{losses} lost, {draws} drawn</source>
            <translation>{losses} verloren, {draws} gelijk</translation>
        </message>
        <message>
            <source>{move} cuts your chance of the upper bonus from {chance} to {other_chance}.</source>
            <translation>{move} verlaagt je kans op de bovenbonus van {chance} naar {other_chance}.</translation>
        </message>
        <message>
            <source>{move} earns the upper bonus.</source>
            <translation>{move} levert de bovenbonus op.</translation>
        </message>
        <message>
            <source>{move} ends your chance of the upper bonus.</source>
            <translation>{move} maakt de bovenbonus onhaalbaar.</translation>
        </message>
        <message>
            <source>{move} gives up a sure {points} in {row}.</source>
            <translation>{move} geeft een zekere {points} bij ‘{row}’ op.</translation>
        </message>
        <message>
            <source>{move} has the same odds as the lower dice, and adds up to more.</source>
            <translation>{move} heeft dezelfde kansen als de lagere stenen, en geeft meer punten.</translation>
        </message>
        <message>
            <source>{move} helps the upper bonus: a chance of {chance}, where the other move has {other_chance}.</source>
            <translation>{move} helpt de bovenbonus: een kans van {chance}, tegen {other_chance} bij de andere zet.</translation>
        </message>
        <message>
            <source>{move} is a free try at {row}: you keep {other_row} whatever comes.</source>
            <translation>{move} geeft zonder risico kans op ‘{row}’: ‘{other_row}’ houd je hoe dan ook.</translation>
        </message>
        <message>
            <source>{move} is as good, or very nearly.</source>
            <translation>{move} is even goed, of bijna.</translation>
        </message>
        <message>
            <source>{move} is not the best for points, but it wins most often: {chance}.</source>
            <translation>{move} geeft niet de meeste punten, maar wint het vaakst: {chance}.</translation>
        </message>
        <message>
            <source>{move} is too little for the upper bonus: its chance drops from {chance} to {other_chance}.</source>
            <translation>{move} is te weinig voor de bovenbonus: de kans daalt van {chance} naar {other_chance}.</translation>
        </message>
        <message>
            <source>{move} makes {row} {odds}. The other move makes it {other_odds}.</source>
            <translation>{move} geeft {odds} ‘{row}’. Met de andere zet lukt het {other_odds}.</translation>
        </message>
        <message>
            <source>{move} throws away {dice}.</source>
            <translation>{move} geeft {dice} op.</translation>
        </message>
        <message>
            <source>{move} wins {chance}.</source>
            <translation>{move} heeft een winstkans van {chance}.</translation>
        </message>
        <message>
            <source>{name!r} cannot have joined after {turns} turns</source>
            <comment>reason</comment>
            <translation>{name!r} kan er niet na {turns} beurten bij zijn gekomen</translation>
        </message>
        <message>
            <source>{name!r} left after {after} rows, but wrote {rows}</source>
            <comment>reason</comment>
            <translation>{name!r} ging weg na {after} vakken, maar vulde er {rows} in</translation>
        </message>
        <message>
            <source>{names} drew with {points}.</source>
            <translation>{names} speelden gelijk met {points}.</translation>
        </message>
        <message>
            <source>{names} finished with {points}.</source>
            <translation>{names} eindigde met {points}.</translation>
        </message>
        <message>
            <source>{names} won with {points}.</source>
            <translation>{names} won met {points}.</translation>
        </message>
        <message>
            <source>{name} (left)</source>
            <translation>{name} (weg)</translation>
        </message>
        <message>
            <source>{name} against {rival} so far: {outcomes}.</source>
            <translation>{name} tegen {rival} tot nu toe: {outcomes}.</translation>
        </message>
        <message>
            <source>{name} already has a card in game {label}</source>
            <comment>reason</comment>
            <translation>{name} heeft al een kaart in partij {label}</translation>
        </message>
        <message>
            <source>{name} averaged {average} a row. {comment}</source>
            <translation>{name} haalde gemiddeld {average} per vak. {comment}</translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes the match with %Ln point(s).</source>
            <translation>
                <numerusform>{name} eindigt de match met %Ln punt.</numerusform>
                <numerusform>{name} eindigt de match met %Ln punten.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes with %Ln point(s).</source>
            <translation>
                <numerusform>{name} eindigt met %Ln punt.</numerusform>
                <numerusform>{name} eindigt met %Ln punten.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} goes for {row}.</source>
            <translation>{name} gaat voor ‘{row}’.</translation>
        </message>
        <message>
            <source>{name} had help, so this game sets no score to beat.</source>
            <translation>{name} had hulp, dus deze partij telt niet als record.</translation>
        </message>
        <message>
            <source>{name} has games under these rules, but the filters hide them all.</source>
            <translation>{name} heeft partijen met deze regels, maar de filters verbergen ze allemaal.</translation>
        </message>
        <message>
            <source>{name} has joined, and catches up first.</source>
            <translation>{name} doet nu mee, en haalt eerst in.</translation>
        </message>
        <message>
            <source>{name} has left. {computer} ({level}) plays the card.</source>
            <translation>{name} is weg. {computer} ({level}) speelt de kaart.</translation>
        </message>
        <message>
            <source>{name} has scored</source>
            <translation>{name} heeft genoteerd</translation>
        </message>
        <message>
            <source>{name} has shared a game with everyone else, and so is none of them.</source>
            <translation>{name} heeft met alle anderen een partij gespeeld, en is dus geen van hen.</translation>
        </message>
        <message>
            <source>{name} is correcting a roll.</source>
            <translation>{name} verbetert een worp.</translation>
        </message>
        <message>
            <source>{name} is playing.</source>
            <translation>{name} speelt.</translation>
        </message>
        <message>
            <source>{name} is the same person as:</source>
            <translation>{name} is dezelfde persoon als:</translation>
        </message>
        <message>
            <source>{name} is working out the odds: {percent}</source>
            <translation>{name} berekent de kansen: {percent}</translation>
        </message>
        <message>
            <source>{name} keeps no dice.</source>
            <translation>{name} houdt niets vast.</translation>
        </message>
        <message>
            <source>{name} keeps {dice}.</source>
            <translation>{name} houdt {dice} vast.</translation>
        </message>
        <message>
            <source>{name} leads by {points}</source>
            <translation>{name} staat {points} voor</translation>
        </message>
        <message numerus="yes">
            <source>{name} left after %Ln row(s). That card’s figures include the computer’s turns.</source>
            <translation>
                <numerusform>{name} ging weg na %Ln vak. In de cijfers van die kaart tellen de beurten van de computer mee.</numerusform>
                <numerusform>{name} ging weg na %Ln vakken. In de cijfers van die kaart tellen de beurten van de computer mee.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} now has a score to beat under these rules: {total}.</source>
            <translation>{name} heeft met deze regels nu een score om te verslaan: {total}.</translation>
        </message>
        <message>
            <source>{name} put their card down.</source>
            <translation>{name} heeft de kaart neergelegd.</translation>
        </message>
        <message>
            <source>{name} rolled {dice}.</source>
            <translation>{name} gooide {dice}.</translation>
        </message>
        <message>
            <source>{name} rolls in a moment. Until then, the row can be taken back.</source>
            <translation>{name} gooit zo. Tot dan kun je het vak terugnemen.</translation>
        </message>
        <message>
            <source>{name} took back {score}.</source>
            <translation>{name} nam {score} terug.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}, for a total of {total}.</source>
            <translation>{name} noteerde {points} bij ‘{row}’, in totaal {total}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}.</source>
            <translation>{name} noteerde {points} bij ‘{row}’.</translation>
        </message>
        <message>
            <source>{name} was the favourite from round {round} on.</source>
            <translation>Vanaf ronde {round} had {name} de beste kansen.</translation>
        </message>
        <message>
            <source>{name} wins the match on points!</source>
            <translation>{name} wint de match op punten!</translation>
        </message>
        <message>
            <source>{name} wins the match!</source>
            <translation>{name} wint de match!</translation>
        </message>
        <message numerus="yes">
            <source>{name} wins with %Ln point(s)!</source>
            <translation>
                <numerusform>{name} wint met %Ln punt!</numerusform>
                <numerusform>{name} wint met %Ln punten!</numerusform>
            </translation>
        </message>
        <message>
            <source>{name}, best of {games}.</source>
            <translation>{name}, beste van {games}.</translation>
        </message>
        <message>
            <source>{name}, first game.</source>
            <translation>{name}, eerste partij.</translation>
        </message>
        <message>
            <source>{name}, no. {place} of {games}.</source>
            <translation>{name}, nr. {place} van {games}.</translation>
        </message>
        <message>
            <source>{name}, roll {roll} of {rolls}</source>
            <translation>{name}, worp {roll} van {rolls}</translation>
        </message>
        <message>
            <source>{name}: {wins}, {points}</source>
            <translation>{name}: {wins}, {points}</translation>
        </message>
        <message>
            <source>{name}: “{remark}”</source>
            <translation>{name}: ‘{remark}’</translation>
        </message>
        <message>
            <source>{name}’s difficulty</source>
            <translation>Sterkte van {name}</translation>
        </message>
        <message>
            <source>{name}’s turn</source>
            <translation>{name} is aan de beurt</translation>
        </message>
        <message>
            <source>{needs}. {pays}.
Example: {example}.</source>
            <translation>{needs}. {pays}.
Voorbeeld: {example}.</translation>
        </message>
        <message>
            <source>{number}%</source>
            <translation>{number}%</translation>
        </message>
        <message>
            <source>{old} and {new} have played in the same game, so they cannot be merged.</source>
            <translation>{old} en {new} hebben in dezelfde partij gespeeld, dus samenvoegen kan niet.</translation>
        </message>
        <message>
            <source>{one} or {other}</source>
            <comment>reason</comment>
            <translation>{one} of {other}</translation>
        </message>
        <message>
            <source>{others} and {last}</source>
            <translation>{others} en {last}</translation>
        </message>
        <message>
            <source>{place}, under {heading}</source>
            <comment>reason</comment>
            <translation>{place}, onder {heading}</translation>
        </message>
        <message>
            <source>{place}: {reason}</source>
            <comment>reason</comment>
            <translation>{place}: {reason}</translation>
        </message>
        <message>
            <source>{points} in {row}</source>
            <translation>{points} bij ‘{row}’</translation>
        </message>
        <message>
            <source>{points} in {row} with the extra bonus</source>
            <translation>{points} bij ‘{row}’ met de extra bonus</translation>
        </message>
        <message>
            <source>{points} points</source>
            <translation>{points} punten</translation>
        </message>
        <message>
            <source>{points} points on average</source>
            <translation>gemiddeld {points} punten</translation>
        </message>
        <message>
            <source>{points} short of your friend’s {score}</source>
            <translation>{points} onder de {score} van je vriend</translation>
        </message>
        <message>
            <source>{reason} ({place})</source>
            <comment>reason</comment>
            <translation>{reason} ({place})</translation>
        </message>
        <message>
            <source>{reason}; not in use: {headings}</source>
            <comment>reason</comment>
            <translation>{reason}; niet gebruikt: {headings}</translation>
        </message>
        <message>
            <source>{right} of {count} right</source>
            <translation>{right} van {count} goed</translation>
        </message>
        <message>
            <source>{row} can wait: any later turn that goes for it makes it {odds}.</source>
            <translation>‘{row}’ kan wachten: in een latere beurt die ervoor gaat, lukt het {odds}.</translation>
        </message>
        <message>
            <source>{row} changed</source>
            <translation>‘{row}’ gewijzigd</translation>
        </message>
        <message>
            <source>{row} claims the extra bonus, which needs points in Five of a Kind first. Correct {row} before this.</source>
            <translation>‘{row}’ claimt de extra bonus, maar dan moeten er eerst punten bij Vijf gelijke staan. Verbeter eerst ‘{row}’.</translation>
        </message>
        <message>
            <source>{row} for {name}</source>
            <translation>‘{row}’ voor {name}</translation>
        </message>
        <message>
            <source>{row} is filled, so collect for {other_row}, which is open.</source>
            <translation>‘{row}’ is ingevuld, dus spaar voor ‘{other_row}’, dat nog vrij is.</translation>
        </message>
        <message>
            <source>{row} pays only {points} now. A turn that goes for it averages {other_points}.</source>
            <translation>‘{row}’ geeft nu maar {points}. Een beurt die ervoor gaat, geeft gemiddeld {other_points}.</translation>
        </message>
        <message>
            <source>{row} pays {points}</source>
            <translation>‘{row}’ geeft {points}</translation>
        </message>
        <message numerus="yes">
            <source>{row} would get %Ln point(s).</source>
            <translation>
                <numerusform>‘{row}’ zou %Ln punt krijgen.</numerusform>
                <numerusform>‘{row}’ zou %Ln punten krijgen.</numerusform>
            </translation>
        </message>
        <message>
            <source>{row} {odds}</source>
            <translation>{row} {odds}</translation>
        </message>
        <message>
            <source>{scores} · round {round}</source>
            <translation>{scores} · ronde {round}</translation>
        </message>
        <message>
            <source>{score} or more</source>
            <translation>{score} of meer</translation>
        </message>
        <message>
            <source>{text!r} is not a list of faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>{text!r} is geen lijst getallen van 1 t/m 6</translation>
        </message>
        <message>
            <source>{value} is not a date such as 2026-03-01</source>
            <comment>reason</comment>
            <translation>{value} is geen datum zoals 2026-03-01</translation>
        </message>
        <message>
            <source>{value} is not a number of points</source>
            <comment>reason</comment>
            <translation>{value} is geen aantal punten</translation>
        </message>
        <message>
            <source>{value} per full card</source>
            <translation>{value} per volle kaart</translation>
        </message>
        <message>
            <source>{what} is longer than the limit of 10,000 characters</source>
            <comment>reason</comment>
            <translation>{what} is langer dan het maximum van 10.000 tekens</translation>
        </message>
        <message>
            <source>{what} must be a JSON object, not {value}</source>
            <comment>reason</comment>
            <translation>{what} moet een JSON-object zijn, niet {value}</translation>
        </message>
    </context>
</TS>
