<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv" sourcelanguage="en">
    <extra-origin>Machine translation. No native speaker has checked it.</extra-origin>
    <context>
        <name>fiveofakind</name>
        <message>
            <source>"in_order" allows no "joker"</source>
            <comment>reason</comment>
            <translation>"in_order" tillåter ingen "joker"</translation>
        </message>
        <message>
            <source>"pays" must be a number, all or matched, not {value}</source>
            <comment>reason</comment>
            <translation>"pays" måste vara ett tal, all eller matched, inte {value}</translation>
        </message>
        <message>
            <source>"{key}" is empty</source>
            <comment>reason</comment>
            <translation>"{key}" är tomt</translation>
        </message>
        <message>
            <source>"{key}" is missing</source>
            <comment>reason</comment>
            <translation>"{key}" saknas</translation>
        </message>
        <message>
            <source>"{key}" is {value}, not an ISO 8601 time such as 2026-03-01T19:04:00Z</source>
            <comment>reason</comment>
            <translation>"{key}" är {value}, inte en ISO 8601-tid som 2026-03-01T19:04:00Z</translation>
        </message>
        <message>
            <source>"{key}" must be a list, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" måste vara en lista, inte {value}</translation>
        </message>
        <message>
            <source>"{key}" must be text, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" måste vara text, inte {value}</translation>
        </message>
        <message>
            <source>"{key}" must be true or false, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" måste vara true eller false, inte {value}</translation>
        </message>
        <message>
            <source>"{setting}" must be {least} to {most}, not {value}</source>
            <comment>reason</comment>
            <translation>"{setting}" måste vara {least} till {most}, inte {value}</translation>
        </message>
        <message>
            <source>"{what}" has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>"{what}" har fler än de tillåtna 400 siffrorna</translation>
        </message>
        <message>
            <source>"{what}" must be a whole number, not {value}</source>
            <comment>reason</comment>
            <translation>"{what}" måste vara ett heltal, inte {value}</translation>
        </message>
        <message numerus="yes">
            <source>%Ln changed</source>
            <translation>
                <numerusform>%Ln ändrat</numerusform>
                <numerusform>%Ln ändrade</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) played</source>
            <translation>
                <numerusform>%Ln dag spelad</numerusform>
                <numerusform>%Ln dagar spelade</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) running</source>
            <translation>
                <numerusform>%Ln dag i följd</numerusform>
                <numerusform>%Ln dagar i följd</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln defeat(s)</source>
            <translation>
                <numerusform>%Ln förlust</numerusform>
                <numerusform>%Ln förluster</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln draw(s)</source>
            <translation>
                <numerusform>%Ln oavgjort</numerusform>
                <numerusform>%Ln oavgjorda</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln fault(s)</source>
            <translation>
                <numerusform>%Ln fel</numerusform>
                <numerusform>%Ln fel</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln full card(s)</source>
            <translation>
                <numerusform>%Ln fullt protokoll</numerusform>
                <numerusform>%Ln fulla protokoll</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s)</source>
            <translation>
                <numerusform>%Ln parti</numerusform>
                <numerusform>%Ln partier</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s) had two different copies. The one that gave way is in Removed Games:</source>
            <translation>
                <numerusform>%Ln parti fanns i två olika versioner. Den som fick vika ligger i Borttagna partier:</numerusform>
                <numerusform>%Ln partier fanns i två olika versioner. De som fick vika ligger i Borttagna partier:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln missed problem(s) will come back, from tomorrow on.</source>
            <translation>
                <numerusform>%Ln missad uppgift kommer tillbaka, tidigast i morgon.</numerusform>
                <numerusform>%Ln missade uppgifter kommer tillbaka, tidigast i morgon.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more change(s)</source>
            <translation>
                <numerusform>%Ln ändring till</numerusform>
                <numerusform>%Ln ändringar till</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more game(s) could be rescued.</source>
            <translation>
                <numerusform>Ytterligare %Ln parti kunde räddas.</numerusform>
                <numerusform>Ytterligare %Ln partier kunde räddas.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln new game(s)</source>
            <translation>
                <numerusform>%Ln nytt parti</numerusform>
                <numerusform>%Ln nya partier</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln opponent(s)</source>
            <translation>
                <numerusform>%Ln motståndare</numerusform>
                <numerusform>%Ln motståndare</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln player(s)</source>
            <translation>
                <numerusform>%Ln spelare</numerusform>
                <numerusform>%Ln spelare</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln point(s)</source>
            <translation>
                <numerusform>%Ln poäng</numerusform>
                <numerusform>%Ln poäng</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s)</source>
            <translation>
                <numerusform>%Ln kast</numerusform>
                <numerusform>%Ln kast</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) a turn</source>
            <translation>
                <numerusform>%Ln kast per omgång</numerusform>
                <numerusform>%Ln kast per omgång</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) left</source>
            <translation>
                <numerusform>%Ln kast kvar</numerusform>
                <numerusform>%Ln kast kvar</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored already</source>
            <translation>
                <numerusform>%Ln redan sparat</numerusform>
                <numerusform>%Ln redan sparade</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored game(s) cannot be replayed and will be left out of statistics and exports. The moves are kept in {path}</source>
            <translation>
                <numerusform>%Ln sparat parti kan inte spelas upp och utelämnas ur statistik och export. Dragen finns kvar i {path}</numerusform>
                <numerusform>%Ln sparade partier kan inte spelas upp och utelämnas ur statistik och export. Dragen finns kvar i {path}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln to go</source>
            <translation>
                <numerusform>%Ln kvar</numerusform>
                <numerusform>%Ln kvar</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln will be skipped</source>
            <translation>
                <numerusform>%Ln hoppas över</numerusform>
                <numerusform>%Ln hoppas över</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln win(s)</source>
            <translation>
                <numerusform>%Ln vinst</numerusform>
                <numerusform>%Ln vinster</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln won</source>
            <translation>
                <numerusform>%Ln vunnen</numerusform>
                <numerusform>%Ln vunna</numerusform>
            </translation>
        </message>
        <message>
            <source>&amp;Abandon It</source>
            <translation>&amp;Ge upp</translation>
        </message>
        <message>
            <source>&amp;About Five of a Kind</source>
            <translation>&amp;Om Five of a Kind</translation>
        </message>
        <message>
            <source>&amp;Actual Size</source>
            <translation>&amp;Verklig storlek</translation>
        </message>
        <message>
            <source>&amp;Analysis Board</source>
            <translation>Analys&amp;bräde</translation>
        </message>
        <message>
            <source>&amp;Animation:</source>
            <translation>&amp;Animering:</translation>
        </message>
        <message>
            <source>&amp;Back to the Set-Up</source>
            <translation>Till &amp;ställningen</translation>
        </message>
        <message>
            <source>&amp;Bring Back</source>
            <translation>Åter&amp;för</translation>
        </message>
        <message>
            <source>&amp;Carry On</source>
            <translation>&amp;Spela vidare</translation>
        </message>
        <message>
            <source>&amp;Coach</source>
            <translation>&amp;Coach</translation>
        </message>
        <message>
            <source>&amp;Continue It</source>
            <translation>&amp;Fortsätt</translation>
        </message>
        <message>
            <source>&amp;Delete</source>
            <translation>&amp;Radera</translation>
        </message>
        <message>
            <source>&amp;Discard</source>
            <translation>&amp;Förkasta</translation>
        </message>
        <message>
            <source>&amp;Empty the Card</source>
            <translation>&amp;Töm protokoll</translation>
        </message>
        <message>
            <source>&amp;Enter a Result…</source>
            <translation>&amp;Ange ett resultat…</translation>
        </message>
        <message>
            <source>&amp;Export Games…</source>
            <translation>&amp;Exportera partier…</translation>
        </message>
        <message>
            <source>&amp;Export…</source>
            <translation>&amp;Exportera…</translation>
        </message>
        <message>
            <source>&amp;Full Screen</source>
            <translation>&amp;Helskärm</translation>
        </message>
        <message>
            <source>&amp;Game</source>
            <translation>&amp;Spel</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>&amp;Hjälp</translation>
        </message>
        <message>
            <source>&amp;Hide</source>
            <translation>&amp;Dölj</translation>
        </message>
        <message>
            <source>&amp;Hint</source>
            <translation>&amp;Tips</translation>
        </message>
        <message>
            <source>&amp;Import</source>
            <translation>&amp;Importera</translation>
        </message>
        <message>
            <source>&amp;Import, Export and Backups…</source>
            <translation>Import, e&amp;xport och backup…</translation>
        </message>
        <message>
            <source>&amp;Import…</source>
            <translation>&amp;Importera…</translation>
        </message>
        <message>
            <source>&amp;Join</source>
            <translation>&amp;Gå med</translation>
        </message>
        <message>
            <source>&amp;Join the Game…</source>
            <translation>&amp;Gå med i partiet…</translation>
        </message>
        <message>
            <source>&amp;Language:</source>
            <translation>&amp;Språk:</translation>
        </message>
        <message>
            <source>&amp;Leave</source>
            <translation>&amp;Lämna</translation>
        </message>
        <message>
            <source>&amp;Leave Deleted</source>
            <translation>&amp;Låt bli</translation>
        </message>
        <message>
            <source>&amp;Leave the Game…</source>
            <translation>&amp;Lämna partiet…</translation>
        </message>
        <message>
            <source>&amp;Licence of:</source>
            <translation>&amp;Licens för:</translation>
        </message>
        <message>
            <source>&amp;Mend the Result…</source>
            <translation>&amp;Rätta resultatet…</translation>
        </message>
        <message>
            <source>&amp;Merge</source>
            <translation>&amp;Slå ihop</translation>
        </message>
        <message>
            <source>&amp;Merge…</source>
            <translation>&amp;Slå ihop…</translation>
        </message>
        <message>
            <source>&amp;Mute</source>
            <translation>&amp;Ljud av</translation>
        </message>
        <message>
            <source>&amp;New Game…</source>
            <translation>&amp;Nytt parti…</translation>
        </message>
        <message>
            <source>&amp;New Person…</source>
            <translation>&amp;Ny person…</translation>
        </message>
        <message>
            <source>&amp;Next Mistake</source>
            <translation>&amp;Nästa misstag</translation>
        </message>
        <message>
            <source>&amp;No</source>
            <translation>&amp;Nej</translation>
        </message>
        <message>
            <source>&amp;No, Quit</source>
            <translation>&amp;Nej, avsluta</translation>
        </message>
        <message>
            <source>&amp;People…</source>
            <translation>&amp;Personer…</translation>
        </message>
        <message>
            <source>&amp;Play On from Here</source>
            <translation>&amp;Spela härifrån</translation>
        </message>
        <message>
            <source>&amp;Players</source>
            <translation>S&amp;pelare</translation>
        </message>
        <message>
            <source>&amp;Points to let pass:</source>
            <translation>Tolerans i &amp;poäng:</translation>
        </message>
        <message>
            <source>&amp;Practice</source>
            <translation>T&amp;räning</translation>
        </message>
        <message>
            <source>&amp;Preferences…</source>
            <translation>Instä&amp;llningar…</translation>
        </message>
        <message>
            <source>&amp;Previous Mistake</source>
            <translation>&amp;Förra misstaget</translation>
        </message>
        <message>
            <source>&amp;Put It Aside</source>
            <translation>&amp;Lägg undan</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>&amp;Avsluta</translation>
        </message>
        <message>
            <source>&amp;Quit Anyway</source>
            <translation>&amp;Avsluta ändå</translation>
        </message>
        <message>
            <source>&amp;Remove</source>
            <translation>&amp;Ta bort</translation>
        </message>
        <message>
            <source>&amp;Replace</source>
            <translation>&amp;Ersätt</translation>
        </message>
        <message>
            <source>&amp;Restore</source>
            <translation>Åter&amp;ställ</translation>
        </message>
        <message>
            <source>&amp;Review This Game</source>
            <translation>&amp;Analysera partiet</translation>
        </message>
        <message>
            <source>&amp;Roll</source>
            <translation>&amp;Kasta</translation>
        </message>
        <message>
            <source>&amp;Rules and Keys</source>
            <translation>&amp;Regler och tangenter</translation>
        </message>
        <message>
            <source>&amp;Rules:</source>
            <translation>&amp;Regler:</translation>
        </message>
        <message>
            <source>&amp;Save</source>
            <translation>&amp;Spara</translation>
        </message>
        <message>
            <source>&amp;Show</source>
            <translation>&amp;Visa</translation>
        </message>
        <message>
            <source>&amp;Statistics</source>
            <translation>&amp;Statistik</translation>
        </message>
        <message>
            <source>&amp;Table:</source>
            <translation>&amp;Bord:</translation>
        </message>
        <message>
            <source>&amp;Tutor</source>
            <translation>&amp;Mentor</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>&amp;Visa</translation>
        </message>
        <message>
            <source>&amp;Who Played, and When…</source>
            <translation>&amp;Vem spelade, och när…</translation>
        </message>
        <message>
            <source>&amp;Yes</source>
            <translation>&amp;Ja</translation>
        </message>
        <message>
            <source>&amp;Yes, Abandon It</source>
            <translation>&amp;Ja, ge upp</translation>
        </message>
        <message>
            <source>&amp;Yes, Roll</source>
            <translation>&amp;Ja, kasta</translation>
        </message>
        <message>
            <source>&amp;Yes, Write 0</source>
            <translation>&amp;Ja, skriv in 0</translation>
        </message>
        <message>
            <source>1 time in {count}</source>
            <translation>1 gång av {count}</translation>
        </message>
        <message>
            <source>1 to 5</source>
            <translation>1 till 5</translation>
        </message>
        <message>
            <source>1 to 6</source>
            <translation>1 till 6</translation>
        </message>
        <message>
            <source>1990</source>
            <translation>1990</translation>
        </message>
        <message>
            <source>A blank pad</source>
            <translation>Ett tomt block</translation>
        </message>
        <message>
            <source>A calculator. Watches your card and plays to win.</source>
            <translation>En räknemästare. Håller ögonen på ditt protokoll och spelar för att vinna.</translation>
        </message>
        <message>
            <source>A change of language waits for the next start.
Translations are made by machine.</source>
            <translation>Ett språkbyte gäller från nästa start.
Översättningarna är maskingjorda.</translation>
        </message>
        <message>
            <source>A change of table waits for the next turn.</source>
            <translation>Ett bordsbyte gäller från nästa omgång.</translation>
        </message>
        <message>
            <source>A chart. The arrow keys read its values.</source>
            <translation>Ett diagram. Piltangenterna läser dess värden.</translation>
        </message>
        <message>
            <source>A computer’s row cannot be taken back.</source>
            <translation>En dators rad kan inte tas tillbaka.</translation>
        </message>
        <message numerus="yes">
            <source>A draw: {name} have %Ln point(s) each.</source>
            <translation>
                <numerusform>Oavgjort: {name} har %Ln poäng var.</numerusform>
                <numerusform>Oavgjort: {name} har %Ln poäng var.</numerusform>
            </translation>
        </message>
        <message>
            <source>A fair day’s work.</source>
            <translation>Ett hederligt dagsverke.</translation>
        </message>
        <message>
            <source>A fair die</source>
            <translation>En rättvis tärning</translation>
        </message>
        <message>
            <source>A few minutes to play better</source>
            <translation>Spela bättre på några minuter</translation>
        </message>
        <message>
            <source>A free dice game under the MIT licence, made with Qt {version}. It works offline.
The 1990 table follows “5 of a Kind” by Erin Monaco.
All languages but English are machine translations.</source>
            <translation>Ett fritt tärningsspel under MIT-licensen, gjort med Qt {version}. Det fungerar utan internet.
1990-bordet följer ”5 of a Kind” av Erin Monaco.
Alla språk utom engelska är maskinöversatta.</translation>
        </message>
        <message>
            <source>A gambler. Chases the big rolls.</source>
            <translation>En chanstagare. Jagar de stora kasten.</translation>
        </message>
        <message>
            <source>A game is in progress. Put it aside to continue later, or abandon it?</source>
            <translation>Ett parti pågår. Vill du lägga undan det till senare, eller ge upp det?</translation>
        </message>
        <message>
            <source>A joker needs the row Five of a Kind.</source>
            <translation>En joker kräver raden Femtal.</translation>
        </message>
        <message numerus="yes">
            <source>A match of %Ln game(s)</source>
            <translation>
                <numerusform>En match på %Ln parti</numerusform>
                <numerusform>En match på %Ln partier</numerusform>
            </translation>
        </message>
        <message>
            <source>A mix of problems</source>
            <translation>Blandade uppgifter</translation>
        </message>
        <message>
            <source>A name that is changed here changes in this game alone.</source>
            <translation>Ett namn som ändras här ändras bara i det här partiet.</translation>
        </message>
        <message>
            <source>A new best for {name}. The old one was {best}.</source>
            <translation>Nytt rekord för {name}. Det gamla var {best}.</translation>
        </message>
        <message>
            <source>A new best score for {name}!</source>
            <translation>Nytt rekord för {name}!</translation>
        </message>
        <message>
            <source>A new name keeps all games and statistics.</source>
            <translation>Alla partier och all statistik följer med till det nya namnet.</translation>
        </message>
        <message>
            <source>A new position</source>
            <translation>En ny ställning</translation>
        </message>
        <message>
            <source>A par is the price of using up a row, not its average.</source>
            <translation>Normen är priset för att förbruka en rad, inte radens snitt.</translation>
        </message>
        <message>
            <source>A round figure, at least.</source>
            <translation>En rund siffra, åtminstone.</translation>
        </message>
        <message>
            <source>A row can be taken back only until the next roll.</source>
            <translation>En rad kan bara tas tillbaka fram till nästa kast.</translation>
        </message>
        <message>
            <source>A row cannot be taken back once someone has joined.</source>
            <translation>En rad kan inte tas tillbaka när någon har gått med.</translation>
        </message>
        <message>
            <source>A sample of one.</source>
            <translation>Ett enda stickprov.</translation>
        </message>
        <message>
            <source>A second table for one or two players, in the style of 1990. It comes with the 1990 rules, and Preferences can choose it for the others.</source>
            <translation>Ett andra bord för en eller två spelare, i 1990 års stil. Det följer med reglerna 1990, och kan väljas för de andra i Inställningar.</translation>
        </message>
        <message>
            <source>A single game</source>
            <translation>Ett enda parti</translation>
        </message>
        <message>
            <source>A small correction.</source>
            <translation>En liten korrigering.</translation>
        </message>
        <message>
            <source>A spreadsheet has the points alone. Only a game file keeps the dice.</source>
            <translation>Ett kalkylblad har bara poängen. Tärningarna sparas bara i en partifil.</translation>
        </message>
        <message>
            <source>A star marks a win. You can play a missed day later, and your run goes on.</source>
            <translation>En stjärna visar en vinst. Du kan spela en missad dag senare, så fortsätter din svit.</translation>
        </message>
        <message>
            <source>A sum is wrong, and the rows stand</source>
            <comment>reason</comment>
            <translation>En summa är fel, och raderna gäller</translation>
        </message>
        <message numerus="yes">
            <source>A trend takes %Ln more game(s).</source>
            <translation>
                <numerusform>En trend kräver %Ln parti till.</numerusform>
                <numerusform>En trend kräver %Ln partier till.</numerusform>
            </translation>
        </message>
        <message>
            <source>A turn</source>
            <translation>En omgång</translation>
        </message>
        <message>
            <source>A turn has only four rolls. Now pick a row to score.</source>
            <translation>En omgång har bara fyra kast. Välj nu en rad.</translation>
        </message>
        <message>
            <source>A turn has only three rolls. Now pick a row to score.</source>
            <translation>En omgång har bara tre kast. Välj nu en rad.</translation>
        </message>
        <message>
            <source>A turn has only two rolls. Now pick a row to score.</source>
            <translation>En omgång har bara två kast. Välj nu en rad.</translation>
        </message>
        <message>
            <source>A write-off, not a mistake.</source>
            <translation>En avskrivning, inte ett misstag.</translation>
        </message>
        <message>
            <source>A zero in the wrong row</source>
            <translation>En nolla på fel rad</translation>
        </message>
        <message>
            <source>A zero in {row}</source>
            <translation>En nolla på ”{row}”</translation>
        </message>
        <message>
            <source>A&amp;ccount</source>
            <translation>Ba&amp;lans</translation>
        </message>
        <message>
            <source>Abandon</source>
            <translation>Ge upp</translation>
        </message>
        <message>
            <source>Abandon this game and restart with the same players?</source>
            <translation>Ge upp partiet och starta om med samma spelare?</translation>
        </message>
        <message>
            <source>Abandon this game and restart? The dice will be the same, so it will count as assisted.</source>
            <translation>Ge upp partiet och starta om? Tärningarna blir desamma, så det räknas som spelat med hjälp.</translation>
        </message>
        <message>
            <source>Abandon this game? It cannot be continued afterwards.</source>
            <translation>Ge upp partiet? Det går inte att fortsätta efteråt.</translation>
        </message>
        <message>
            <source>Abandon this match? Its finished games stay in the statistics.</source>
            <translation>Ge upp matchen? De färdiga partierna finns kvar i statistiken.</translation>
        </message>
        <message>
            <source>Abandoned</source>
            <translation>Uppgivet</translation>
        </message>
        <message>
            <source>Abandoned. Another try counts as assisted.</source>
            <translation>Uppgivet. Ett nytt försök räknas som spelat med hjälp.</translation>
        </message>
        <message numerus="yes">
            <source>Abandoning ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Att ge upp bryter en svit på %Ln vinst för {name}.</numerusform>
                <numerusform>Att ge upp bryter en svit på %Ln vinster för {name}.</numerusform>
            </translation>
        </message>
        <message>
            <source>About Five of a Kind</source>
            <translation>Om Five of a Kind</translation>
        </message>
        <message>
            <source>About this game</source>
            <translation>Om partiet</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>Åtgärd</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Lägg till</translation>
        </message>
        <message>
            <source>Adds games from a game file, a backup or old score sheets.</source>
            <translation>Lägger till partier från en partifil, en backup eller gamla protokoll.</translation>
        </message>
        <message>
            <source>Advanced</source>
            <translation>Avancerad</translation>
        </message>
        <message numerus="yes">
            <source>After %Ln game(s)</source>
            <translation>
                <numerusform>Efter %Ln parti</numerusform>
                <numerusform>Efter %Ln partier</numerusform>
            </translation>
        </message>
        <message>
            <source>All files</source>
            <translation>Alla filer</translation>
        </message>
        <message>
            <source>All five alike</source>
            <translation>Fem lika</translation>
        </message>
        <message>
            <source>All five dice</source>
            <translation>Alla fem tärningar</translation>
        </message>
        <message>
            <source>All five dice are held. Let one go, or pick a row to score.</source>
            <translation>Du behåller alla fem tärningarna. Släpp en, eller välj en rad.</translation>
        </message>
        <message>
            <source>All five dice, added up</source>
            <translation>Summan av alla fem tärningar</translation>
        </message>
        <message>
            <source>All in a row, like ducks.</source>
            <translation>Alla på rad, som ankor.</translation>
        </message>
        <message>
            <source>All rules</source>
            <translation>Alla regler</translation>
        </message>
        <message>
            <source>All skill, naturally.</source>
            <translation>Ren skicklighet, förstås.</translation>
        </message>
        <message>
            <source>All time</source>
            <translation>Alla år</translation>
        </message>
        <message>
            <source>All {count}</source>
            <translation>Alla {count}</translation>
        </message>
        <message>
            <source>Allow take-backs</source>
            <translation>Tillåt att ångra</translation>
        </message>
        <message>
            <source>Also after a zero in Five of a Kind</source>
            <translation>Även efter en nolla på Femtal</translation>
        </message>
        <message>
            <source>Among their own games: {ranks}</source>
            <translation>Bland de egna partierna: {ranks}</translation>
        </message>
        <message>
            <source>An extra bonus needs the row Five of a Kind.</source>
            <translation>En extrabonus kräver raden Femtal.</translation>
        </message>
        <message>
            <source>An outlier.</source>
            <translation>Ett extremvärde.</translation>
        </message>
        <message>
            <source>Analysis Board</source>
            <translation>Analysbräde</translation>
        </message>
        <message>
            <source>And they said it wasn’t a strategy.</source>
            <translation>Och de sa att det inte var en strategi.</translation>
        </message>
        <message>
            <source>Another challenge</source>
            <translation>En annan utmaning</translation>
        </message>
        <message>
            <source>Another match?</source>
            <translation>En match till?</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Alla</translation>
        </message>
        <message>
            <source>Any dice</source>
            <translation>Alla tärningar</translation>
        </message>
        <message>
            <source>Any open row</source>
            <translation>Valfri ledig rad</translation>
        </message>
        <message>
            <source>Appearance</source>
            <translation>Utseende</translation>
        </message>
        <message>
            <source>Are the dice fair?</source>
            <translation>Är tärningarna rättvisa?</translation>
        </message>
        <message>
            <source>Are you getting better?</source>
            <translation>Blir du bättre?</translation>
        </message>
        <message>
            <source>As forecast.</source>
            <translation>Enligt prognos.</translation>
        </message>
        <message>
            <source>As on home computers: no bonuses, and cheaper straights.</source>
            <translation>Som på hemdatorerna: ingen bonus, och billigare stegar.</translation>
        </message>
        <message>
            <source>Ask for a hint, or put it away</source>
            <translation>Be om ett tips, eller dölj det</translation>
        </message>
        <message>
            <source>Assisted</source>
            <translation>Med hjälp</translation>
        </message>
        <message>
            <source>At this table a written row is final. Set a Table can allow take-backs.</source>
            <translation>Vid det här bordet står en inskriven rad fast. I Ordna ett bord kan du tillåta att ta tillbaka.</translation>
        </message>
        <message>
            <source>Average dice</source>
            <translation>Normal tur</translation>
        </message>
        <message>
            <source>Average of each row</source>
            <translation>Snitt per rad</translation>
        </message>
        <message>
            <source>Average of the last {count}</source>
            <translation>Snitt av de senaste {count}</translation>
        </message>
        <message>
            <source>Average points</source>
            <translation>Poäng i snitt</translation>
        </message>
        <message>
            <source>Average score</source>
            <translation>Snittpoäng</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>Bakåt</translation>
        </message>
        <message>
            <source>Back to the Game</source>
            <translation>Åter till partiet</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>Backuper</translation>
        </message>
        <message>
            <source>Bear</source>
            <translation>Björn</translation>
        </message>
        <message>
            <source>Bearded man in a woolly hat</source>
            <translation>Skäggig man i luva</translation>
        </message>
        <message>
            <source>Beaten: {levels}</source>
            <translation>Besegrad: {levels}</translation>
        </message>
        <message>
            <source>Before that it was {before}.</source>
            <translation>Dessförinnan var det {before}.</translation>
        </message>
        <message>
            <source>Before the first roll</source>
            <translation>Före första kastet</translation>
        </message>
        <message>
            <source>Before you score, ask whether another roll could make more of the dice.</source>
            <translation>Fråga dig innan du skriver in om ett kast till kan ge mer.</translation>
        </message>
        <message>
            <source>Beginner</source>
            <translation>Nybörjare</translation>
        </message>
        <message>
            <source>Begun before, so it counts as assisted</source>
            <translation>Påbörjat förut, så det räknas som spelat med hjälp</translation>
        </message>
        <message>
            <source>Best</source>
            <comment>a grade</comment>
            <translation>Bäst</translation>
        </message>
        <message>
            <source>Best losing score</source>
            <translation>Bästa förlust</translation>
        </message>
        <message>
            <source>Best of nine?</source>
            <translation>Bäst av nio?</translation>
        </message>
        <message>
            <source>Best scores</source>
            <translation>Bästa resultat</translation>
        </message>
        <message>
            <source>Best: {move}</source>
            <translation>Bäst: {move}</translation>
        </message>
        <message>
            <source>Better: {move}</source>
            <translation>Bättre: {move}</translation>
        </message>
        <message>
            <source>Between two players the higher total won, whoever else sat at the table.</source>
            <translation>Mellan två spelare vann den högre summan, oavsett vilka andra som satt vid bordet.</translation>
        </message>
        <message>
            <source>Blue</source>
            <translation>Blå</translation>
        </message>
        <message>
            <source>Blunder</source>
            <translation>Tabbe</translation>
        </message>
        <message>
            <source>Bonus at {target}</source>
            <translation>Bonus vid {target}</translation>
        </message>
        <message>
            <source>Boy in a cap</source>
            <translation>Pojke i keps</translation>
        </message>
        <message>
            <source>Bring Back &amp;All Deleted</source>
            <translation>Återför &amp;alla raderade</translation>
        </message>
        <message>
            <source>Bring them back?</source>
            <translation>Återföra dem?</translation>
        </message>
        <message numerus="yes">
            <source>Brought back %Ln game(s).</source>
            <translation>
                <numerusform>%Ln parti återfördes.</numerusform>
                <numerusform>%Ln partier återfördes.</numerusform>
            </translation>
        </message>
        <message>
            <source>C&amp;lear the Record…</source>
            <translation>&amp;Rensa arkivet…</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Avbryt</translation>
        </message>
        <message>
            <source>Card Only</source>
            <translation>Protokoll</translation>
        </message>
        <message>
            <source>Cards whose upper section earned its bonus, finished or not.</source>
            <translation>Protokoll, färdiga eller ej, där övre delen gav bonus.</translation>
        </message>
        <message>
            <source>Casual</source>
            <translation>Amatör</translation>
        </message>
        <message>
            <source>Cat</source>
            <translation>Katt</translation>
        </message>
        <message>
            <source>Challenge “{code}”</source>
            <translation>Utmaning ”{code}”</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>Chans</translation>
        </message>
        <message>
            <source>Chance of winning</source>
            <translation>Vinstchans</translation>
        </message>
        <message>
            <source>Chance takes any dice, so save it for a roll that would cost more.</source>
            <translation>Chans tar alla tärningar, så spara den till ett kast som skulle kosta mer.</translation>
        </message>
        <message>
            <source>Change whatever your family plays differently.</source>
            <translation>Ändra det som din familj spelar annorlunda.</translation>
        </message>
        <message>
            <source>Changing the record…</source>
            <translation>Ändrar arkivet…</translation>
        </message>
        <message>
            <source>Chasing straights</source>
            <translation>Att jaga stegar</translation>
        </message>
        <message>
            <source>Chi-square {value} with 5 degrees of freedom, p = {p}</source>
            <translation>Chitvå {value} med 5 frihetsgrader, p = {p}</translation>
        </message>
        <message>
            <source>Choose a point to open that game.</source>
            <translation>Välj en punkt för att öppna det partiet.</translation>
        </message>
        <message>
            <source>Choose a point to review that game.</source>
            <translation>Välj en punkt för att analysera det partiet.</translation>
        </message>
        <message>
            <source>Choose another subject below.</source>
            <translation>Välj ett annat ämne nedan.</translation>
        </message>
        <message>
            <source>Choose the rules to compare points too.</source>
            <translation>Välj regler för att även jämföra poäng.</translation>
        </message>
        <message>
            <source>Choosing problems…</source>
            <translation>Väljer uppgifter…</translation>
        </message>
        <message>
            <source>Clear the Record</source>
            <translation>Rensa arkivet</translation>
        </message>
        <message>
            <source>Clear the games of all people, under all rules? They move to Removed Games, from where you can bring them back. Unfinished games stay.</source>
            <translation>Rensa bort allas partier, med alla regler? De flyttas till Borttagna partier, där du kan återföra dem. Påbörjade partier blir kvar.</translation>
        </message>
        <message>
            <source>Click Record Score, or press Enter, to write it.</source>
            <translation>Klicka på Skriv in eller tryck på Enter.</translation>
        </message>
        <message>
            <source>Click Roll, or press R, to throw the dice.</source>
            <translation>Klicka på Kasta eller tryck på R för att kasta.</translation>
        </message>
        <message>
            <source>Click a cell to write or correct it, or enter your five dice.</source>
            <translation>Klicka på en ruta för att skriva eller rätta, eller ange dina fem tärningar.</translation>
        </message>
        <message>
            <source>Click a heading to sort, or press Space in its column.</source>
            <translation>Sortera genom att klicka på en rubrik, eller tryck på mellanslag i kolumnen.</translation>
        </message>
        <message>
            <source>Click any cell, or move to it and type the points.</source>
            <translation>Klicka på en ruta, eller gå till den och skriv poängen.</translation>
        </message>
        <message>
            <source>Click dice to hold them and roll again, or pick a row on the card.</source>
            <translation>Klicka på tärningar för att behålla dem och kasta igen, eller välj en rad.</translation>
        </message>
        <message>
            <source>Click the GO arrow for the next game.</source>
            <translation>Klicka på GO-pilen för nästa parti.</translation>
        </message>
        <message>
            <source>Click the GO arrow to play again.</source>
            <translation>Klicka på GO-pilen för att spela igen.</translation>
        </message>
        <message>
            <source>Click the GO arrow, or press R, to roll.</source>
            <translation>Klicka på GO-pilen eller tryck på R för att kasta.</translation>
        </message>
        <message>
            <source>Click the dice to roll again, then GO. Or click a row to score.</source>
            <translation>Klicka på tärningar att kasta om, sedan GO. Eller klicka på en rad.</translation>
        </message>
        <message>
            <source>Click the graph or use the arrow keys. “!” marks a mistake.</source>
            <translation>Klicka i diagrammet eller använd piltangenterna. ”!” visar ett misstag.</translation>
        </message>
        <message>
            <source>Click the stop sign to quit, which keeps the game. Right-click it to restart.</source>
            <translation>Klicka på stoppskylten för att avsluta; partiet sparas. Högerklicka för att starta om.</translation>
        </message>
        <message>
            <source>Click to quit. Right-click to restart.</source>
            <translation>Klicka för att avsluta. Högerklicka för att starta om.</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Stäng</translation>
        </message>
        <message>
            <source>Close without importing? What you have mended here will be lost.</source>
            <translation>Stänga utan att importera? Det du har rättat här går förlorat.</translation>
        </message>
        <message>
            <source>Close without saving these totals?</source>
            <translation>Stänga utan att spara de här summorna?</translation>
        </message>
        <message>
            <source>Coach</source>
            <translation>Coach</translation>
        </message>
        <message>
            <source>Collecting the wrong number</source>
            <translation>Att samla på fel valör</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Färg</translation>
        </message>
        <message>
            <source>Confirm or cancel a zero</source>
            <translation>Bekräfta eller avbryt en nolla</translation>
        </message>
        <message>
            <source>Congratulations on your first game! These are the scores to beat.</source>
            <translation>Grattis till ert första parti! Det här är resultaten att slå.</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}!</source>
            <translation>Grattis till ditt första parti, {name}!</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}! {total} is the score to beat.</source>
            <translation>Grattis till ditt första parti, {name}! Nu gäller det att slå {total}.</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>Fortsätt</translation>
        </message>
        <message>
            <source>Continue in round {round}</source>
            <translation>Fortsätt i runda {round}</translation>
        </message>
        <message>
            <source>Cop&amp;y Result</source>
            <translation>Kopiera &amp;resultat</translation>
        </message>
        <message>
            <source>Copied</source>
            <translation>Kopierat</translation>
        </message>
        <message>
            <source>Copy Result</source>
            <translation>Kopiera resultat</translation>
        </message>
        <message>
            <source>Correct {row} for {name}</source>
            <translation>Rätta ”{row}” för {name}</translation>
        </message>
        <message>
            <source>Corrected for {name}: {new}, not {old}.</source>
            <translation>Rättat för {name}: {new}, inte {old}.</translation>
        </message>
        <message>
            <source>Costliest decision: round {round}, {points} points</source>
            <translation>Dyraste beslut: runda {round}, {points} poäng</translation>
        </message>
        <message>
            <source>Costliest decision: {name}, round {round}, {points} points</source>
            <translation>Dyraste beslut: {name}, runda {round}, {points} poäng</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Mörkt</translation>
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
            <translation>Datum, dag först</translation>
        </message>
        <message>
            <source>Date, month first</source>
            <translation>Datum, månad först</translation>
        </message>
        <message>
            <source>Day</source>
            <translation>Dag</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Radera</translation>
        </message>
        <message>
            <source>Delete the game of {date}, played by {names}? It moves to Removed Games, and no longer counts for anyone.</source>
            <translation>Radera partiet från {date}, spelat av {names}? Det flyttas till Borttagna partier och räknas inte längre för någon.</translation>
        </message>
        <message>
            <source>Delete {rules}? The games played under them stay in the record.</source>
            <translation>Radera {rules}? Partier som spelats med de reglerna finns kvar i arkivet.</translation>
        </message>
        <message>
            <source>Deleted on {date}</source>
            <translation>Raderat {date}</translation>
        </message>
        <message>
            <source>Delete…</source>
            <translation>Radera…</translation>
        </message>
        <message>
            <source>Destroy</source>
            <translation>Radera för gott</translation>
        </message>
        <message numerus="yes">
            <source>Destroy %Ln removed game(s) for good? This cannot be undone.</source>
            <translation>
                <numerusform>Radera %Ln borttaget parti för gott? Det går inte att ångra.</numerusform>
                <numerusform>Radera %Ln borttagna partier för gott? Det går inte att ångra.</numerusform>
            </translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>Tärningar</translation>
        </message>
        <message>
            <source>Dice that are alike, even low ones, usually beat odd high dice.</source>
            <translation>Lika tärningar, även låga, är oftast bättre än enstaka höga.</translation>
        </message>
        <message>
            <source>Dice thrown: {count}</source>
            <translation>Kastade tärningar: {count}</translation>
        </message>
        <message>
            <source>Die {position}: not rolled yet</source>
            <translation>Tärning {position}: inte kastad än</translation>
        </message>
        <message>
            <source>Die {position}: {face}, {state}</source>
            <translation>Tärning {position}: {face}, {state}</translation>
        </message>
        <message>
            <source>Difficulty</source>
            <translation>Nivå</translation>
        </message>
        <message>
            <source>Difficulty in seat {number}</source>
            <translation>Nivå på plats {number}</translation>
        </message>
        <message>
            <source>Discard your changes to the rules?</source>
            <translation>Förkasta dina ändringar av reglerna?</translation>
        </message>
        <message>
            <source>Disk quota exceeded</source>
            <comment>reason</comment>
            <translation>Diskkvoten är överskriden</translation>
        </message>
        <message>
            <source>Distribution of scores</source>
            <translation>Resultatens fördelning</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Klart</translation>
        </message>
        <message>
            <source>Done for today</source>
            <translation>Klart för i dag</translation>
        </message>
        <message>
            <source>Don’t mind me.</source>
            <translation>Bry dig inte om mig.</translation>
        </message>
        <message>
            <source>Draw</source>
            <comment>a result</comment>
            <translation>Oavgjort</translation>
        </message>
        <message>
            <source>Drawn, {own} to {other}</source>
            <translation>Oavgjort, {own} mot {other}</translation>
        </message>
        <message>
            <source>Draws</source>
            <translation>Oavgjort</translation>
        </message>
        <message>
            <source>During a game</source>
            <translation>Under ett parti</translation>
        </message>
        <message>
            <source>E&amp;mpty…</source>
            <translation>&amp;Töm…</translation>
        </message>
        <message>
            <source>Each rule set has its own statistics. {name} last played {rules}.</source>
            <translation>Varje regelverk har egen statistik. {name} spelade senast {rules}.</translation>
        </message>
        <message>
            <source>Each turn, roll up to four times and score the dice in one row.</source>
            <translation>Kasta upp till fyra gånger per omgång och skriv in tärningarna på en rad.</translation>
        </message>
        <message>
            <source>Each turn, roll up to three times and score the dice in one row.</source>
            <translation>Kasta upp till tre gånger per omgång och skriv in tärningarna på en rad.</translation>
        </message>
        <message>
            <source>Each turn, roll up to twice and score the dice in one row.</source>
            <translation>Kasta upp till två gånger per omgång och skriv in tärningarna på en rad.</translation>
        </message>
        <message>
            <source>Easy</source>
            <translation>Lätt</translation>
        </message>
        <message>
            <source>Eight More</source>
            <translation>Åtta till</translation>
        </message>
        <message>
            <source>Empty the Cell</source>
            <translation>Töm rutan</translation>
        </message>
        <message>
            <source>End</source>
            <comment>of a replay</comment>
            <translation>Slut</translation>
        </message>
        <message>
            <source>Enter</source>
            <comment>the key</comment>
            <translation>Enter</translation>
        </message>
        <message numerus="yes">
            <source>Enter %Ln more face(s). Backspace takes one away.</source>
            <translation>
                <numerusform>Ange %Ln tärning till. Backsteg tar bort en.</numerusform>
                <numerusform>Ange %Ln tärningar till. Backsteg tar bort en.</numerusform>
            </translation>
        </message>
        <message>
            <source>Enter Dice</source>
            <translation>Ange tärningar</translation>
        </message>
        <message>
            <source>Enter Your Name…</source>
            <translation>Ange ditt namn…</translation>
        </message>
        <message>
            <source>Enter a Result</source>
            <translation>Ange ett resultat</translation>
        </message>
        <message>
            <source>Enter a {face}</source>
            <translation>Ange en {face}:a</translation>
        </message>
        <message>
            <source>Enter every roll</source>
            <translation>Ange varje kast</translation>
        </message>
        <message>
            <source>Enter the five dice.</source>
            <translation>Ange de fem tärningarna.</translation>
        </message>
        <message>
            <source>Enter your five dice first.</source>
            <translation>Ange dina fem tärningar först.</translation>
        </message>
        <message>
            <source>Equal to the best of {name}’s {games} games.</source>
            <translation>{name} tangerar sitt bästa av {games} partier.</translation>
        </message>
        <message>
            <source>Every field lies fallow some year.</source>
            <translation>Varje åker ligger i träda något år.</translation>
        </message>
        <message>
            <source>Every game counts from its first roll. Play one, or import your games from another computer.</source>
            <translation>Varje parti räknas från första kastet. Spela ett, eller importera dina partier från en annan dator.</translation>
        </message>
        <message>
            <source>Every game in the record, whatever the filters</source>
            <translation>Alla partier i arkivet, oavsett filter</translation>
        </message>
        <message>
            <source>Every game is played, and the totals are added up.</source>
            <translation>Alla partier spelas, och summorna läggs ihop.</translation>
        </message>
        <message>
            <source>Every roll that left five alike, scored or rolled away, in any game.</source>
            <translation>Varje kast som gav fem lika, inskrivna eller omkastade, i alla partier.</translation>
        </message>
        <message>
            <source>Every written row, and every bonus.</source>
            <translation>Alla inskrivna rader och all bonus.</translation>
        </message>
        <message>
            <source>Everyone gets the same dice. That reduces luck, but does not remove it.</source>
            <translation>Alla får samma tärningar. Turen betyder då mindre, men försvinner inte.</translation>
        </message>
        <message>
            <source>Everyone needs a name.</source>
            <translation>Alla behöver ett namn.</translation>
        </message>
        <message>
            <source>Everyone’s first game under these rules. These are the scores to beat.</source>
            <translation>Allas första parti med de här reglerna. Det här är resultaten att slå.</translation>
        </message>
        <message>
            <source>Exactly {dice}</source>
            <translation>Exakt {dice}</translation>
        </message>
        <message>
            <source>Example</source>
            <translation>Exempel</translation>
        </message>
        <message>
            <source>Expected total</source>
            <translation>Väntad summa</translation>
        </message>
        <message>
            <source>Expected total {total}: {now} this turn and {later} in later turns.</source>
            <translation>Väntad summa {total}: {now} i den här omgången och {later} i senare.</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>Expert</translation>
        </message>
        <message>
            <source>Export Games</source>
            <translation>Exportera partier</translation>
        </message>
        <message>
            <source>Export Games…</source>
            <translation>Exportera partier…</translation>
        </message>
        <message>
            <source>Export a &amp;Spreadsheet…</source>
            <translation>Exportera &amp;kalkylblad…</translation>
        </message>
        <message>
            <source>Export a Spreadsheet</source>
            <translation>Exportera kalkylblad</translation>
        </message>
        <message numerus="yes">
            <source>Exported %Ln game(s) to {path}</source>
            <translation>
                <numerusform>%Ln parti exporterades till {path}</numerusform>
                <numerusform>%Ln partier exporterades till {path}</numerusform>
            </translation>
        </message>
        <message>
            <source>Exporting games…</source>
            <translation>Exporterar partier…</translation>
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
            <translation>Valör</translation>
        </message>
        <message>
            <source>Fair dice come out at least this uneven {share} of the time.</source>
            <translation>Rättvisa tärningar faller minst så här ojämnt i {share} av fallen.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven less than {share} of the time. Repeated seeds or imported games with invented rolls can cause that.</source>
            <translation>Rättvisa tärningar faller så här ojämnt i mindre än {share} av fallen. Upprepade slumpfrön eller importerade partier med påhittade kast kan vara orsaken.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven {share} of the time. More games will tell.</source>
            <translation>Rättvisa tärningar faller så här ojämnt i {share} av fallen. Fler partier ger svaret.</translation>
        </message>
        <message>
            <source>Family</source>
            <translation>Familj</translation>
        </message>
        <message>
            <source>Fast</source>
            <translation>Snabb</translation>
        </message>
        <message>
            <source>Faults and notes</source>
            <translation>Fel och noteringar</translation>
        </message>
        <message>
            <source>Felt</source>
            <translation>Filt</translation>
        </message>
        <message>
            <source>File name too long</source>
            <comment>reason</comment>
            <translation>Filnamnet är för långt</translation>
        </message>
        <message>
            <source>File too large</source>
            <comment>reason</comment>
            <translation>Filen är för stor</translation>
        </message>
        <message>
            <source>Filed under income.</source>
            <translation>Bokfört som intäkt.</translation>
        </message>
        <message>
            <source>Fill a card, and its score will appear here.</source>
            <translation>Fyll ett protokoll, så visas resultatet här.</translation>
        </message>
        <message>
            <source>Fill every row of your card, one row each turn. The highest total wins.</source>
            <translation>Fyll alla rader i ditt protokoll, en per omgång. Högst summa vinner.</translation>
        </message>
        <message>
            <source>Final cards</source>
            <translation>Färdiga protokoll</translation>
        </message>
        <message>
            <source>Final score</source>
            <translation>Slutresultat</translation>
        </message>
        <message>
            <source>Fine weather you’re having.</source>
            <translation>Fint väder du har.</translation>
        </message>
        <message>
            <source>Finish</source>
            <translation>Slutför</translation>
        </message>
        <message>
            <source>Finish a game against a computer or a friend, and it will appear here.</source>
            <translation>Spela klart ett parti mot en dator eller en vän, så visas det här.</translation>
        </message>
        <message>
            <source>Finish a game without hints, and the coach will grade your play.</source>
            <translation>Spela klart ett parti utan tips, så sätter coachen betyg på ditt spel.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then empty the cell.</source>
            <translation>Avsluta omgången först och töm sedan rutan.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then write the other card.</source>
            <translation>Gör klart omgången först, och skriv sedan i det andra protokollet.</translation>
        </message>
        <message>
            <source>Finished</source>
            <translation>Färdigt</translation>
        </message>
        <message>
            <source>Finished games of two or more seats. Abandoning a game is not a loss.</source>
            <translation>Färdiga partier med minst två spelare. Att ge upp räknas inte som förlust.</translation>
        </message>
        <message>
            <source>Five of a Kind</source>
            <comment>the row</comment>
            <translation>Femtal</translation>
        </message>
        <message>
            <source>Five of a Kind cannot start.</source>
            <translation>Five of a Kind kan inte starta.</translation>
        </message>
        <message>
            <source>Five of a kind!</source>
            <translation>Femtal!</translation>
        </message>
        <message numerus="yes">
            <source>Five of a kind! Pick “{row}” on the card for %Ln point(s).</source>
            <translation>
                <numerusform>Femtal! Välj ”{row}” i protokollet för %Ln poäng.</numerusform>
                <numerusform>Femtal! Välj ”{row}” i protokollet för %Ln poäng.</numerusform>
            </translation>
        </message>
        <message>
            <source>Five-kind rolls</source>
            <translation>Femtalskast</translation>
        </message>
        <message>
            <source>Five-kind rolls in a game</source>
            <translation>Femtalskast i ett spel</translation>
        </message>
        <message>
            <source>Fives</source>
            <translation>Femmor</translation>
        </message>
        <message>
            <source>Fixed points</source>
            <translation>Fast poäng</translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the file’s copy now counts. The earlier one is in Removed Games:</source>
            <translation>
                <numerusform>För %Ln parti gäller nu filens version. Den tidigare ligger i Borttagna partier:</numerusform>
                <numerusform>För %Ln partier gäller nu filens version. De tidigare ligger i Borttagna partier:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the record’s copy still counts. The file’s is in Removed Games:</source>
            <translation>
                <numerusform>För %Ln parti gäller fortfarande arkivets version. Filens ligger i Borttagna partier:</numerusform>
                <numerusform>För %Ln partier gäller fortfarande arkivets version. Filens ligger i Borttagna partier:</numerusform>
            </translation>
        </message>
        <message>
            <source>For five alike, once Five of a Kind holds points.</source>
            <translation>För fem lika, när det står poäng på Femtal.</translation>
        </message>
        <message>
            <source>For hints on holding, the tutor and the review. Otherwise only points are kept.</source>
            <translation>För tips om vad du ska behålla, mentorn och analysen. Annars sparas bara poängen.</translation>
        </message>
        <message>
            <source>For the win</source>
            <translation>För vinst</translation>
        </message>
        <message>
            <source>For your next game:</source>
            <translation>Till nästa parti:</translation>
        </message>
        <message>
            <source>For {name} this game counts as abandoned, and the card cannot be taken up again. For the others nothing changes.</source>
            <translation>För {name} räknas partiet som uppgivet, och protokollet kan inte tas upp igen. För de andra ändras inget.</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>Framåt</translation>
        </message>
        <message>
            <source>Four of a Kind</source>
            <translation>Fyrtal</translation>
        </message>
        <message>
            <source>Four or more alike</source>
            <translation>Minst fyra lika</translation>
        </message>
        <message>
            <source>Fours</source>
            <translation>Fyror</translation>
        </message>
        <message>
            <source>Fox</source>
            <translation>Räv</translation>
        </message>
        <message>
            <source>Friends who use the same code and rules get the same game.</source>
            <translation>Vänner med samma kod och regler får samma parti.</translation>
        </message>
        <message>
            <source>Frog</source>
            <translation>Groda</translation>
        </message>
        <message>
            <source>From your game of {date}</source>
            <translation>Från ditt parti {date}</translation>
        </message>
        <message>
            <source>Full House</source>
            <translation>Kåk</translation>
        </message>
        <message>
            <source>Full screen</source>
            <translation>Helskärm</translation>
        </message>
        <message>
            <source>Further five alike are ordinary dice.</source>
            <translation>Nya femtal är vanliga tärningar.</translation>
        </message>
        <message>
            <source>Further five alike fit any lower row, if their upper row is written.</source>
            <translation>Nya femtal passar på alla nedre rader, om deras övre rad är ifylld.</translation>
        </message>
        <message>
            <source>Further five alike take their upper row, or else fit any lower one.</source>
            <translation>Nya femtal tar sin övre rad, och passar annars på alla nedre.</translation>
        </message>
        <message>
            <source>GO: roll</source>
            <translation>GO: kasta</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>of a match</comment>
            <translation>Parti</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>one that is played</comment>
            <translation>Parti</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>reason</comment>
            <translation>Parti</translation>
        </message>
        <message>
            <source>Game by game</source>
            <translation>Parti för parti</translation>
        </message>
        <message>
            <source>Game file</source>
            <translation>Partifil</translation>
        </message>
        <message>
            <source>Game files, backups and score sheets</source>
            <translation>Partifiler, backuper och protokoll</translation>
        </message>
        <message>
            <source>Game of {date}</source>
            <translation>Parti från {date}</translation>
        </message>
        <message>
            <source>Game {game} of {games}</source>
            <translation>Parti {game} av {games}</translation>
        </message>
        <message>
            <source>Games</source>
            <translation>Partier</translation>
        </message>
        <message>
            <source>Games against a computer count for a winning streak, so only one can be unfinished under these rules. Continue this one, or abandon it and start afresh?</source>
            <translation>Partier mot en dator räknas in i vinstsviten, så bara ett kan vara påbörjat med de här reglerna. Vill du fortsätta det här, eller ge upp det och börja om?</translation>
        </message>
        <message>
            <source>Games played</source>
            <translation>Spelade partier</translation>
        </message>
        <message>
            <source>Games played with hints, the tutor or a seed, and repeated challenges.</source>
            <translation>Partier spelade med tips, mentorn eller ett slumpfrö, och upprepade utmaningar.</translation>
        </message>
        <message>
            <source>Games started. A game starts with its first roll.</source>
            <translation>Startade partier. Ett parti startar med första kastet.</translation>
        </message>
        <message>
            <source>Games, by date</source>
            <translation>Partier efter datum</translation>
        </message>
        <message>
            <source>Getting {count} of each face is enough, with {spare} to spare.</source>
            <translation>Det räcker med {count} av varje valör, med {spare} till godo.</translation>
        </message>
        <message>
            <source>Getting {count} of each face is just enough.</source>
            <translation>Det räcker precis med {count} av varje valör.</translation>
        </message>
        <message>
            <source>Girl with pigtails</source>
            <translation>Flicka med råttsvansar</translation>
        </message>
        <message>
            <source>Go for a straight only when nothing else is as promising.</source>
            <translation>Satsa på stege bara när inget annat är lika lovande.</translation>
        </message>
        <message>
            <source>Gold</source>
            <translation>Guld</translation>
        </message>
        <message>
            <source>Good</source>
            <comment>a grade</comment>
            <translation>Bra</translation>
        </message>
        <message>
            <source>Grandfather with a bow tie</source>
            <translation>Farfar med fluga</translation>
        </message>
        <message>
            <source>Grandmother with pearls</source>
            <translation>Mormor med pärlor</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>Grön</translation>
        </message>
        <message>
            <source>Habit</source>
            <translation>Ovana</translation>
        </message>
        <message>
            <source>Happens to the best of barns.</source>
            <translation>Sånt händer i de bästa lador.</translation>
        </message>
        <message>
            <source>Hard</source>
            <translation>Svår</translation>
        </message>
        <message>
            <source>Have you tried checkers?</source>
            <translation>Har du provat damspel?</translation>
        </message>
        <message>
            <source>He went for {row}.</source>
            <translation>Han satsade på ”{row}”.</translation>
        </message>
        <message>
            <source>Head to head</source>
            <translation>Inbördes möten</translation>
        </message>
        <message>
            <source>Headings</source>
            <translation>Rubriker</translation>
        </message>
        <message>
            <source>Here you mark the dice that go, not those that stay: click a die, or press 1 to 5, and it turns into a small arrow.</source>
            <translation>Här markerar du tärningarna som ska kastas om, inte de som ska ligga kvar: klicka på en tärning eller tryck på 1 till 5, så blir den en liten pil.</translation>
        </message>
        <message>
            <source>Hey, those were mine.</source>
            <translation>Hallå, de där var mina.</translation>
        </message>
        <message>
            <source>Highest score</source>
            <translation>Högsta poäng</translation>
        </message>
        <message>
            <source>Hint</source>
            <translation>Tips</translation>
        </message>
        <message>
            <source>Hint: {move}</source>
            <translation>Tips: {move}</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Partier</translation>
        </message>
        <message>
            <source>Hm. Showy.</source>
            <translation>Hm. Skrytsamt.</translation>
        </message>
        <message>
            <source>Hold a die, or let it go</source>
            <translation>Behåll en tärning, eller släpp den</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, once more.</source>
            <translation>Behåll vilka tärningar du vill och kasta de andra en gång till.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to three times more.</source>
            <translation>Behåll vilka tärningar du vill och kasta de andra, upp till tre gånger till.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to twice more.</source>
            <translation>Behåll vilka tärningar du vill och kasta de andra, upp till två gånger till.</translation>
        </message>
        <message>
            <source>Hold every die that already helps, and roll only the others.</source>
            <translation>Behåll alla tärningar som redan gör nytta, och kasta bara de andra.</translation>
        </message>
        <message>
            <source>Hold only the dice that your plan needs, and roll the rest.</source>
            <translation>Behåll bara de tärningar som din plan behöver, och kasta resten.</translation>
        </message>
        <message>
            <source>House Rules</source>
            <translation>Husregler</translation>
        </message>
        <message>
            <source>House Rules…</source>
            <translation>Husregler…</translation>
        </message>
        <message>
            <source>House rules {code}</source>
            <translation>Husregler {code}</translation>
        </message>
        <message>
            <source>How much the rolls raised or lowered the expected total, added up.</source>
            <translation>Hur mycket kasten sammanlagt höjde eller sänkte den väntade summan.</translation>
        </message>
        <message>
            <source>How often the person on the left finished ahead, behind and level.</source>
            <translation>Hur ofta personen till vänster slutade före, efter och lika.</translation>
        </message>
        <message>
            <source>I am heading for defeat, and need a big roll.</source>
            <translation>Jag går mot förlust och behöver ett stort kast.</translation>
        </message>
        <message>
            <source>I am heading for defeat, so I bet on the other rows.</source>
            <translation>Jag går mot förlust, så jag satsar på de andra raderna.</translation>
        </message>
        <message>
            <source>I am revising my estimates.</source>
            <translation>Jag reviderar min prognos.</translation>
        </message>
        <message>
            <source>I do like things in order.</source>
            <translation>Jag gillar ordning och reda.</translation>
        </message>
        <message>
            <source>I expect to finish ahead, so I play safe.</source>
            <translation>Jag räknar med att vinna, så jag spelar säkert.</translation>
        </message>
        <message>
            <source>I have checked it twice. Congratulations.</source>
            <translation>Jag har räknat två gånger. Gratulerar.</translation>
        </message>
        <message>
            <source>I shall try not to smile.</source>
            <translation>Jag ska försöka att inte le.</translation>
        </message>
        <message>
            <source>I warmed them up for you.</source>
            <translation>Jag värmde upp dem åt dig.</translation>
        </message>
        <message>
            <source>If the lower rows are full too, they take a zero in an open upper row.</source>
            <translation>Om även de nedre raderna är fulla blir det en nolla på en ledig övre rad.</translation>
        </message>
        <message>
            <source>If the upper row of their face is open, they must go there.</source>
            <translation>Om den övre raden för deras valör är ledig måste de skrivas där.</translation>
        </message>
        <message>
            <source>If the upper row of their face is written, they fit every lower row.</source>
            <translation>Om den övre raden för deras valör är ifylld passar de på alla nedre rader.</translation>
        </message>
        <message>
            <source>Import</source>
            <comment>a heading</comment>
            <translation>Import</translation>
        </message>
        <message>
            <source>Import Games</source>
            <translation>Importera partier</translation>
        </message>
        <message>
            <source>Import Score Sheets</source>
            <translation>Importera protokoll</translation>
        </message>
        <message>
            <source>Import, Export and Backups</source>
            <translation>Import, export och backup</translation>
        </message>
        <message numerus="yes">
            <source>Imported %Ln game(s).</source>
            <translation>
                <numerusform>%Ln parti importerades.</numerusform>
                <numerusform>%Ln partier importerades.</numerusform>
            </translation>
        </message>
        <message>
            <source>Importing games…</source>
            <translation>Importerar partier…</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>Importera…</translation>
        </message>
        <message>
            <source>Improbable, but budgeted for.</source>
            <translation>Osannolikt, men budgeterat.</translation>
        </message>
        <message>
            <source>In a match, an abandoned game is played again.</source>
            <translation>I en match spelas ett uppgivet parti om.</translation>
        </message>
        <message>
            <source>In progress</source>
            <translation>Pågår</translation>
        </message>
        <message>
            <source>In round {round}</source>
            <translation>I runda {round}</translation>
        </message>
        <message>
            <source>In your game it was: {move}</source>
            <translation>I ditt parti blev det: {move}</translation>
        </message>
        <message>
            <source>Inaccuracy</source>
            <translation>Oexakt</translation>
        </message>
        <message>
            <source>Input/output error</source>
            <comment>reason</comment>
            <translation>Läs- eller skrivfel</translation>
        </message>
        <message>
            <source>Intermediate</source>
            <translation>Van</translation>
        </message>
        <message>
            <source>Invalid argument</source>
            <comment>reason</comment>
            <translation>Systemet godtar inte namnet</translation>
        </message>
        <message>
            <source>Is a directory</source>
            <comment>reason</comment>
            <translation>Det är en mapp</translation>
        </message>
        <message>
            <source>It costs points, but helps my chances.</source>
            <translation>Det kostar poäng, men ökar mina chanser.</translation>
        </message>
        <message>
            <source>It costs points, but wins {this} of the time, not {other}.</source>
            <translation>Det kostar poäng, men vinner i {this} av fallen i stället för {other}.</translation>
        </message>
        <message>
            <source>It ends once the leader cannot be caught. Points break a tie.</source>
            <translation>Den slutar när ingen kan komma ikapp ledaren. Vid lika avgör poängen.</translation>
        </message>
        <message>
            <source>It is already running with the games in {path}, but does not answer. Close that window, or end its process, and try again.</source>
            <translation>Programmet körs redan med partierna i {path}, men svarar inte. Stäng det fönstret eller avsluta processen, och försök igen.</translation>
        </message>
        <message>
            <source>It is the last open row.</source>
            <translation>Det är den sista lediga raden.</translation>
        </message>
        <message>
            <source>Its upper row first</source>
            <translation>Övre raden först</translation>
        </message>
        <message>
            <source>It’ll grow back.</source>
            <translation>Det växer ut igen.</translation>
        </message>
        <message>
            <source>It’s the lucky shirt.</source>
            <translation>Det är turskjortan.</translation>
        </message>
        <message>
            <source>I’d quit while ahead, if I knew how.</source>
            <translation>Jag skulle sluta på topp, om jag visste hur.</translation>
        </message>
        <message>
            <source>I’ve had worse harvests.</source>
            <translation>Jag har haft sämre skördar.</translation>
        </message>
        <message>
            <source>Join the Game</source>
            <translation>Gå med</translation>
        </message>
        <message>
            <source>Joker</source>
            <translation>Joker</translation>
        </message>
        <message>
            <source>Joker: the lower rows are full, so these five alike take a zero in an upper row.</source>
            <translation>Joker: de nedre raderna är fulla, så dessa fem lika ger en nolla på en övre rad.</translation>
        </message>
        <message>
            <source>Joker: these five alike may go in any open row, and fit every lower one.</source>
            <translation>Joker: dessa fem lika får stå på valfri ledig rad och passar på alla nedre.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in a lower row, where they score in full.</source>
            <translation>Joker: dessa fem lika måste stå på en nedre rad, där de ger full poäng.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in {row}, because that row is open.</source>
            <translation>Joker: dessa fem lika måste stå på ”{row}”, eftersom raden är ledig.</translation>
        </message>
        <message>
            <source>Just you, and your best score.</source>
            <translation>Bara du och ditt rekord.</translation>
        </message>
        <message>
            <source>Keep</source>
            <comment>dice follow</comment>
            <translation>Behåll</translation>
        </message>
        <message>
            <source>Keep and Use</source>
            <translation>Spara och använd</translation>
        </message>
        <message>
            <source>Keep four in a run, if they belong to an open straight.</source>
            <translation>Behåll fyra i följd, om de hör till en ledig stege.</translation>
        </message>
        <message>
            <source>Keep the day job.</source>
            <translation>Säg inte upp dig än.</translation>
        </message>
        <message>
            <source>Keep the highest face whose upper row is open. With no upper row to play for, keep fives and sixes.</source>
            <translation>Behåll den högsta valör vars övre rad är ledig. Finns ingen övre rad att spela för, behåll femmor och sexor.</translation>
        </message>
        <message>
            <source>Keep the highest pair of fours or better, if a lower row for two, three or four alike is open.</source>
            <translation>Behåll det högsta paret i fyror eller bättre, om en nedre rad för två, tre eller fyra lika är ledig.</translation>
        </message>
        <message>
            <source>Keep the highest pair whose upper row is open, but not ones.</source>
            <translation>Behåll det högsta par vars övre rad är ledig, men inte ettor.</translation>
        </message>
        <message>
            <source>Keep three or more alike, if their upper row or any lower row for alike dice is open.</source>
            <translation>Behåll tre eller fler lika, om deras övre rad eller någon nedre rad för lika tärningar är ledig.</translation>
        </message>
        <message>
            <source>Keep {dice}</source>
            <translation>Behåll {dice}</translation>
        </message>
        <message>
            <source>Keeping the {dice} as well leaves fewer dice to roll for {row}.</source>
            <translation>Att även behålla {dice} ger färre tärningar att kasta för ”{row}”.</translation>
        </message>
        <message>
            <source>Keeping too few dice</source>
            <translation>Att behålla för få</translation>
        </message>
        <message>
            <source>Keeping too many dice</source>
            <translation>Att behålla för många</translation>
        </message>
        <message>
            <source>Keeping {dice}</source>
            <translation>Att behålla {dice}</translation>
        </message>
        <message>
            <source>Kept none, rolled {dice}.</source>
            <translation>Behöll inga, fick {dice}.</translation>
        </message>
        <message>
            <source>Kept {kept}, rolled {dice}.</source>
            <translation>Behöll {kept}, fick {dice}.</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>Tangent</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Tangenter</translation>
        </message>
        <message>
            <source>LEGENDARY!</source>
            <translation>LEGENDARISKT!</translation>
        </message>
        <message>
            <source>Large Straight</source>
            <translation>Stor stege</translation>
        </message>
        <message numerus="yes">
            <source>Last %Ln day(s)</source>
            <translation>
                <numerusform>Senaste %Ln dagen</numerusform>
                <numerusform>Senaste %Ln dagarna</numerusform>
            </translation>
        </message>
        <message>
            <source>Leave Out This &amp;Name</source>
            <translation>Utelämna &amp;namnet</translation>
        </message>
        <message>
            <source>Leave Out This &amp;Tab</source>
            <translation>Utelämna &amp;fliken</translation>
        </message>
        <message>
            <source>Leave the Game</source>
            <translation>Lämna partiet</translation>
        </message>
        <message numerus="yes">
            <source>Leaving ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Att lämna bryter en svit på %Ln vinst för {name}.</numerusform>
                <numerusform>Att lämna bryter en svit på %Ln vinster för {name}.</numerusform>
            </translation>
        </message>
        <message>
            <source>Left early</source>
            <translation>Lämnade</translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln card(s) with a paper turn, whose dice are unknown.</source>
            <translation>
                <numerusform>Utelämnat: %Ln protokoll med en omgång på papper, där tärningarna är okända.</numerusform>
                <numerusform>Utelämnat: %Ln protokoll med en omgång på papper, där tärningarna är okända.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln challenge(s), whose dice are fixed.</source>
            <translation>
                <numerusform>Utelämnat: %Ln utmaning, där tärningarna är förutbestämda.</numerusform>
                <numerusform>Utelämnat: %Ln utmaningar, där tärningarna är förutbestämda.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln game(s) with real dice.</source>
            <translation>
                <numerusform>Utelämnat: %Ln parti med riktiga tärningar.</numerusform>
                <numerusform>Utelämnat: %Ln partier med riktiga tärningar.</numerusform>
            </translation>
        </message>
        <message>
            <source>Let the computers make &amp;remarks</source>
            <translation>Låt datorerna &amp;kommentera</translation>
        </message>
        <message>
            <source>Let the t&amp;utor speak up before a costly move</source>
            <translation>Låt &amp;mentorn säga till före ett dyrt drag</translation>
        </message>
        <message>
            <source>Level at {points}</source>
            <translation>Lika på {points}</translation>
        </message>
        <message>
            <source>Level with your friend’s {score}</source>
            <translation>Lika med din väns {score}</translation>
        </message>
        <message>
            <source>Licence text</source>
            <translation>Licenstext</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Ljust</translation>
        </message>
        <message>
            <source>Like the system</source>
            <translation>Som systemet</translation>
        </message>
        <message>
            <source>Like {rules}, but: {differences}.</source>
            <translation>Som {rules}, men: {differences}.</translation>
        </message>
        <message>
            <source>Log of the game</source>
            <translation>Logg över partiet</translation>
        </message>
        <message>
            <source>Look at your card: collect a number that it still needs.</source>
            <translation>Titta i protokollet: samla på en valör som fortfarande behövs.</translation>
        </message>
        <message>
            <source>Loss</source>
            <comment>a result</comment>
            <translation>Förlust</translation>
        </message>
        <message>
            <source>Losses</source>
            <translation>Förluster</translation>
        </message>
        <message>
            <source>Lost by choices</source>
            <translation>Bortslösat</translation>
        </message>
        <message>
            <source>Lost, {own} to {other}</source>
            <translation>Förlust, {own} mot {other}</translation>
        </message>
        <message>
            <source>Lower rows</source>
            <translation>Nedre rader</translation>
        </message>
        <message>
            <source>Lower subtotal</source>
            <translation>Nedre summa</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>Tur</translation>
        </message>
        <message>
            <source>Made</source>
            <comment>when a backup was</comment>
            <translation>Skapad</translation>
        </message>
        <message>
            <source>Man in a turban</source>
            <translation>Man i turban</translation>
        </message>
        <message>
            <source>Margin</source>
            <translation>Marginal</translation>
        </message>
        <message>
            <source>Margin over the best opponent</source>
            <translation>Marginal mot bästa motståndaren</translation>
        </message>
        <message>
            <source>Mark a die to roll again first, or click a row to score.</source>
            <translation>Markera först en tärning att kasta om, eller klicka på en rad.</translation>
        </message>
        <message>
            <source>Master</source>
            <translation>Mästare</translation>
        </message>
        <message>
            <source>Match</source>
            <translation>Match</translation>
        </message>
        <message>
            <source>Matches</source>
            <translation>Matcher</translation>
        </message>
        <message>
            <source>Matching dice</source>
            <translation>De som passar</translation>
        </message>
        <message>
            <source>Measuring the opponents…</source>
            <translation>Mäter motståndarna…</translation>
        </message>
        <message>
            <source>Mend the Result</source>
            <translation>Rätta resultatet</translation>
        </message>
        <message>
            <source>Merge Two People</source>
            <translation>Slå ihop två personer</translation>
        </message>
        <message>
            <source>Mistake</source>
            <translation>Misstag</translation>
        </message>
        <message>
            <source>Modern Yacht</source>
            <translation>Modern Yacht</translation>
        </message>
        <message>
            <source>More players, real dice, house rules</source>
            <translation>Fler spelare, riktiga tärningar, husregler</translation>
        </message>
        <message>
            <source>More tomorrow</source>
            <translation>Mer i morgon</translation>
        </message>
        <message>
            <source>Most points</source>
            <translation>Flest poäng</translation>
        </message>
        <message>
            <source>Most wins</source>
            <translation>Flest vinster</translation>
        </message>
        <message>
            <source>Moves, the best first</source>
            <translation>Drag, det bästa först</translation>
        </message>
        <message>
            <source>Mute</source>
            <translation>Ljud av</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Namn</translation>
        </message>
        <message>
            <source>Name</source>
            <comment>reason</comment>
            <translation>Namn</translation>
        </message>
        <message>
            <source>Name and &amp;Portrait…</source>
            <translation>Namn och &amp;bild…</translation>
        </message>
        <message>
            <source>Name and Portrait</source>
            <translation>Namn och bild</translation>
        </message>
        <message>
            <source>Name and Portrait…</source>
            <translation>Namn och bild…</translation>
        </message>
        <message>
            <source>Needs</source>
            <translation>Kräver</translation>
        </message>
        <message>
            <source>Never in doubt. Mostly.</source>
            <translation>Aldrig någon tvekan. Nästan.</translation>
        </message>
        <message>
            <source>New Game</source>
            <translation>Nytt parti</translation>
        </message>
        <message>
            <source>New Match</source>
            <translation>Ny match</translation>
        </message>
        <message>
            <source>New Person</source>
            <translation>Ny person</translation>
        </message>
        <message>
            <source>New Person…</source>
            <translation>Ny person…</translation>
        </message>
        <message>
            <source>New people</source>
            <comment>reason</comment>
            <translation>Nya personer</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Nästa</translation>
        </message>
        <message>
            <source>Next Game</source>
            <translation>Nästa parti</translation>
        </message>
        <message>
            <source>Next month</source>
            <translation>Nästa månad</translation>
        </message>
        <message>
            <source>Nice rolling!</source>
            <translation>Snyggt kastat!</translation>
        </message>
        <message>
            <source>Nice view from up here.</source>
            <translation>Fin utsikt här uppe.</translation>
        </message>
        <message>
            <source>No call for a fuss.</source>
            <translation>Inget att orda om.</translation>
        </message>
        <message>
            <source>No clear change lately: your grade is {grade}.</source>
            <translation>Ingen tydlig förändring på sistone: ditt betyg är {grade}.</translation>
        </message>
        <message>
            <source>No dice in these games.</source>
            <translation>Inga tärningar i de här partierna.</translation>
        </message>
        <message>
            <source>No dice score {points} here.</source>
            <translation>Inga tärningar ger {points} här.</translation>
        </message>
        <message>
            <source>No game has this card: {reason}.</source>
            <translation>Inget parti kan ha det här protokollet: {reason}.</translation>
        </message>
        <message>
            <source>No game was found. Check the rules and the headings.</source>
            <translation>Inget parti hittades. Kontrollera reglerna och rubrikerna.</translation>
        </message>
        <message>
            <source>No games for {name} yet</source>
            <translation>Inga partier för {name} än</translation>
        </message>
        <message>
            <source>No games match</source>
            <translation>Inga partier passar</translation>
        </message>
        <message>
            <source>No games match the filters.</source>
            <translation>Inga partier passar filtren.</translation>
        </message>
        <message>
            <source>No games under these rules</source>
            <translation>Inga partier med de här reglerna</translation>
        </message>
        <message>
            <source>No games yet</source>
            <translation>Inga partier än</translation>
        </message>
        <message>
            <source>No joker</source>
            <translation>Ingen joker</translation>
        </message>
        <message>
            <source>No printer was found. You can save a PDF file instead.</source>
            <translation>Ingen skrivare hittades. Du kan spara en PDF-fil i stället.</translation>
        </message>
        <message>
            <source>No rolls left</source>
            <translation>Inga kast kvar</translation>
        </message>
        <message>
            <source>No rolls left. Click a row on either form to score.</source>
            <translation>Inga kast kvar. Klicka på en rad i något av protokollen.</translation>
        </message>
        <message>
            <source>No rolls left. Pick a row on the card, then record it.</source>
            <translation>Inga kast kvar. Välj en rad i protokollet och skriv in.</translation>
        </message>
        <message>
            <source>No rolls left. These dice go in {row}: pick it on the card.</source>
            <translation>Inga kast kvar. Tärningarna ska på ”{row}”: välj den raden.</translation>
        </message>
        <message>
            <source>No row has been written yet.</source>
            <translation>Ingen rad är inskriven än.</translation>
        </message>
        <message>
            <source>No space left on device</source>
            <comment>reason</comment>
            <translation>Det finns inget utrymme kvar på enheten</translation>
        </message>
        <message>
            <source>No such file or directory</source>
            <comment>reason</comment>
            <translation>Filen eller mappen finns inte</translation>
        </message>
        <message>
            <source>No.</source>
            <comment>a rank</comment>
            <translation>Nr</translation>
        </message>
        <message>
            <source>No. {place} among {name}’s {games} games. The best is {best}.</source>
            <translation>Nr {place} av {games} partier för {name}. Rekordet är {best}.</translation>
        </message>
        <message>
            <source>Nobody</source>
            <translation>Ingen</translation>
        </message>
        <message>
            <source>Nobody (solo games)</source>
            <translation>Ingen (solopartier)</translation>
        </message>
        <message>
            <source>None</source>
            <comment>no bonus</comment>
            <translation>Ingen</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Not a directory</source>
            <comment>reason</comment>
            <translation>En del av sökvägen är ingen mapp</translation>
        </message>
        <message>
            <source>Not bad at all.</source>
            <translation>Inte illa alls.</translation>
        </message>
        <message>
            <source>Not beaten yet</source>
            <translation>Inte besegrad än</translation>
        </message>
        <message>
            <source>Not played yet</source>
            <translation>Inte spelat än</translation>
        </message>
        <message>
            <source>Not saved. {cause} You can play on; saving catches up when it can.</source>
            <translation>Inte sparat. {cause} Du kan spela vidare; allt sparas så snart det går.</translation>
        </message>
        <message>
            <source>Not used</source>
            <translation>Används inte</translation>
        </message>
        <message>
            <source>Not used</source>
            <comment>reason</comment>
            <translation>Används inte</translation>
        </message>
        <message>
            <source>Noted.</source>
            <translation>Noterat.</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>Anmärkning</translation>
        </message>
        <message>
            <source>Nothing fancy. It seldom is.</source>
            <translation>Inget märkvärdigt. Det är det sällan.</translation>
        </message>
        <message>
            <source>Nothing is here. A game that you delete waits here until you empty this list.</source>
            <translation>Här är tomt. Ett parti som du raderar ligger här tills du tömmer listan.</translation>
        </message>
        <message>
            <source>Nothing personal. Only arithmetic.</source>
            <translation>Inget personligt. Bara matematik.</translation>
        </message>
        <message>
            <source>Nothing was changed.</source>
            <translation>Inget ändrades.</translation>
        </message>
        <message>
            <source>Nothing was exported.</source>
            <translation>Inget exporterades.</translation>
        </message>
        <message>
            <source>Nothing was imported.</source>
            <translation>Inget importerades.</translation>
        </message>
        <message>
            <source>Nothing was saved.</source>
            <translation>Inget sparades.</translation>
        </message>
        <message>
            <source>Now 1 to 5 hold a die. Press R before you enter the next roll.</source>
            <translation>Nu behåller 1 till 5 en tärning. Tryck på R innan du anger nästa kast.</translation>
        </message>
        <message>
            <source>Now you’re playing like me.</source>
            <translation>Nu spelar du som jag.</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>OK</translation>
        </message>
        <message>
            <source>Off</source>
            <translation>Av</translation>
        </message>
        <message>
            <source>On to the next game?</source>
            <translation>Vidare till nästa parti?</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, each further turn that is scored with five alike earns an extra {bonus}.</source>
            <translation>När det står poäng på Femtal ger varje ny omgång som skrivs in med fem lika {bonus} extra.</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, five alike are a joker (but not after a zero):</source>
            <translation>När det står poäng på Femtal är fem lika en joker (men inte efter en nolla):</translation>
        </message>
        <message>
            <source>Once Five of a Kind is written, even with a zero, five alike are a joker:</source>
            <translation>När raden Femtal är ifylld, även med en nolla, är fem lika en joker:</translation>
        </message>
        <message>
            <source>One</source>
            <translation>En</translation>
        </message>
        <message>
            <source>One Pair</source>
            <translation>Ett par</translation>
        </message>
        <message>
            <source>One click on a row, on either form, writes it for the player to move.</source>
            <translation>Ett klick på en rad, i vilket protokoll som helst, skriver in den för den som står på tur.</translation>
        </message>
        <message>
            <source>One game a day, against Earl</source>
            <translation>Ett parti om dagen, mot Earl</translation>
        </message>
        <message>
            <source>One is made after every game and every other change. Restoring one adds what the record lacks, and takes nothing away.</source>
            <translation>En backup görs efter varje parti och varje annan ändring. Återställer du en läggs det som saknas i arkivet till, och inget tas bort.</translation>
        </message>
        <message>
            <source>One more turn and I’d have had you.</source>
            <translation>En omgång till så hade jag tagit dig.</translation>
        </message>
        <message>
            <source>One player or two?

One: {one}
Two: {two}</source>
            <translation>En eller två spelare?

En: {one}
Två: {two}</translation>
        </message>
        <message>
            <source>Ones</source>
            <translation>Ettor</translation>
        </message>
        <message>
            <source>Ones to Sixes, added up.</source>
            <translation>Summan av Ettor till Sexor.</translation>
        </message>
        <message>
            <source>Only dice that were really thrown count, never held ones. People and computers get their dice from one source, which is not told whose turn it is.</source>
            <translation>Bara tärningar som verkligen kastats räknas, aldrig behållna. Människor och datorer får sina tärningar från samma källa, som inte vet vem som står på tur.</translation>
        </message>
        <message>
            <source>Only five of a kind can save me.</source>
            <translation>Bara ett femtal kan rädda mig.</translation>
        </message>
        <message>
            <source>Only the row just written can be taken back.</source>
            <translation>Bara den senast inskrivna raden kan tas tillbaka.</translation>
        </message>
        <message>
            <source>Only the totals are kept, as another card of the game has no rows</source>
            <comment>reason</comment>
            <translation>Bara summorna sparas, eftersom ett annat protokoll i partiet saknar rader</translation>
        </message>
        <message>
            <source>Only the totals of this game are known.</source>
            <translation>Bara summorna är kända för det här partiet.</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Öppna</translation>
        </message>
        <message>
            <source>Open Rules</source>
            <translation>Öppna regler</translation>
        </message>
        <message>
            <source>Open a File…</source>
            <translation>Öppna en fil…</translation>
        </message>
        <message>
            <source>Operation not permitted</source>
            <comment>reason</comment>
            <translation>Åtgärden är inte tillåten</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>Motståndare</translation>
        </message>
        <message>
            <source>Opponents</source>
            <translation>Motståndare</translation>
        </message>
        <message>
            <source>Orange</source>
            <translation>Orange</translation>
        </message>
        <message>
            <source>Other copy, {date}</source>
            <translation>Annan version, {date}</translation>
        </message>
        <message>
            <source>Other rules are called {name}. Choose another name.</source>
            <translation>Det finns redan regler som heter {name}. Välj ett annat namn.</translation>
        </message>
        <message>
            <source>Otherwise they go in any open lower row, and score as if they fitted it.</source>
            <translation>Annars skrivs de på valfri ledig nedre rad, och räknas som om de passade där.</translation>
        </message>
        <message>
            <source>Our rules</source>
            <translation>Våra regler</translation>
        </message>
        <message>
            <source>Overlooking an upper row</source>
            <translation>Att missa en övre rad</translation>
        </message>
        <message>
            <source>Overlooking pairs</source>
            <translation>Att missa par</translation>
        </message>
        <message>
            <source>Overlooking straights</source>
            <translation>Att missa stegar</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Översikt</translation>
        </message>
        <message>
            <source>Owl</source>
            <translation>Uggla</translation>
        </message>
        <message>
            <source>P&amp;ractise These</source>
            <translation>&amp;Träna dem</translation>
        </message>
        <message>
            <source>Par</source>
            <translation>Norm</translation>
        </message>
        <message>
            <source>Passed over, as being no card</source>
            <comment>reason</comment>
            <translation>Överhoppat, eftersom det inte är ett protokoll</translation>
        </message>
        <message>
            <source>Passed over, as being of other rules</source>
            <comment>reason</comment>
            <translation>Överhoppat, eftersom det har andra regler</translation>
        </message>
        <message>
            <source>Past your best of {best}!</source>
            <translation>Bättre än ditt rekord på {best}!</translation>
        </message>
        <message>
            <source>Paste a friend’s line, or type any code</source>
            <translation>Klistra in en väns rad, eller skriv valfri kod</translation>
        </message>
        <message>
            <source>Paste this line into the game to play the same dice.</source>
            <translation>Klistra in raden i spelet för att spela med samma tärningar.</translation>
        </message>
        <message>
            <source>People</source>
            <translation>Personer</translation>
        </message>
        <message>
            <source>People…</source>
            <translation>Personer…</translation>
        </message>
        <message>
            <source>Perfect play</source>
            <translation>Perfekt spel</translation>
        </message>
        <message>
            <source>Perfect play would average</source>
            <translation>Perfekt spel ger i snitt</translation>
        </message>
        <message>
            <source>Period</source>
            <translation>Period</translation>
        </message>
        <message>
            <source>Permission denied</source>
            <comment>reason</comment>
            <translation>Du saknar behörighet</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Person</translation>
        </message>
        <message>
            <source>Personal best!</source>
            <translation>Personligt rekord!</translation>
        </message>
        <message>
            <source>Pick a row first: click it, or use Up and Down.</source>
            <translation>Välj en rad först: klicka på den, eller använd upp- och nedpil.</translation>
        </message>
        <message>
            <source>Pick a row on the card, then record it.</source>
            <translation>Välj en rad i protokollet och skriv in.</translation>
        </message>
        <message>
            <source>Pick an open row and record the score. Dice that do not fit the row score 0, and a written row is final.</source>
            <translation>Välj en ledig rad och skriv in poängen. Tärningar som inte passar på raden ger 0, och en inskriven rad står fast.</translation>
        </message>
        <message>
            <source>Pick the previous or next row</source>
            <translation>Välj föregående eller nästa rad</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>Rosa</translation>
        </message>
        <message>
            <source>Plain</source>
            <translation>Enkel</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>Spela</translation>
        </message>
        <message>
            <source>Play &amp;sounds</source>
            <translation>Spela &amp;ljud</translation>
        </message>
        <message>
            <source>Play Again</source>
            <translation>Spela igen</translation>
        </message>
        <message>
            <source>Play Anyway</source>
            <translation>Spela ändå</translation>
        </message>
        <message>
            <source>Play This Challenge</source>
            <translation>Spela utmaningen</translation>
        </message>
        <message>
            <source>Play again?</source>
            <translation>Spela igen?</translation>
        </message>
        <message>
            <source>Play against {name}</source>
            <translation>Spela mot {name}</translation>
        </message>
        <message>
            <source>Played. See the calendar</source>
            <translation>Spelat. Se kalendern</translation>
        </message>
        <message>
            <source>Played: {move}</source>
            <translation>Spelat: {move}</translation>
        </message>
        <message>
            <source>Player</source>
            <translation>Spelare</translation>
        </message>
        <message>
            <source>Player {number}</source>
            <translation>Spelare {number}</translation>
        </message>
        <message>
            <source>Players</source>
            <translation>Spelare</translation>
        </message>
        <message>
            <source>Playing on</source>
            <translation>Spelar vidare</translation>
        </message>
        <message>
            <source>Plays for the most points.</source>
            <translation>Spelar för flest poäng.</translation>
        </message>
        <message>
            <source>Point at a figure, or reach it with Tab, to see what it counts.</source>
            <translation>Peka på ett tal, eller gå dit med Tab, för att se vad det räknar.</translation>
        </message>
        <message>
            <source>Points</source>
            <translation>Poäng</translation>
        </message>
        <message>
            <source>Points a game</source>
            <translation>Poäng per parti</translation>
        </message>
        <message>
            <source>Points added</source>
            <translation>Extrapoäng</translation>
        </message>
        <message>
            <source>Points lost per game</source>
            <translation>Tapp per parti</translation>
        </message>
        <message>
            <source>Points needed for the upper bonus</source>
            <translation>Poäng som krävs för övre bonus</translation>
        </message>
        <message>
            <source>Portrait</source>
            <translation>Bild</translation>
        </message>
        <message>
            <source>Position in the game</source>
            <translation>Läge i partiet</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>Träning</translation>
        </message>
        <message>
            <source>Practice cannot begin</source>
            <translation>Träningen kan inte börja</translation>
        </message>
        <message numerus="yes">
            <source>Practice · %Ln due</source>
            <translation>
                <numerusform>Träning · %Ln väntar</numerusform>
                <numerusform>Träning · %Ln väntar</numerusform>
            </translation>
        </message>
        <message>
            <source>Practice · done</source>
            <translation>Träning · klar</translation>
        </message>
        <message>
            <source>Practice: {name}, {rules}</source>
            <translation>Träning: {name}, {rules}</translation>
        </message>
        <message>
            <source>Practise…</source>
            <translation>Träna…</translation>
        </message>
        <message>
            <source>Preferences</source>
            <translation>Inställningar</translation>
        </message>
        <message>
            <source>Press Enter to write it.</source>
            <translation>Tryck på Enter för att skriva in.</translation>
        </message>
        <message>
            <source>Press P to play it anyway, H to see the better move, or Esc.</source>
            <translation>Tryck på P för att spela ändå, H för att se det bättre draget, eller Esc.</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>Förhandsvisning</translation>
        </message>
        <message>
            <source>Previous month</source>
            <translation>Föregående månad</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>Skriv ut</translation>
        </message>
        <message>
            <source>Print Car&amp;ds…</source>
            <translation>Skriv &amp;ut protokoll…</translation>
        </message>
        <message>
            <source>Print Cards</source>
            <translation>Skriv ut protokoll</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>Skriv ut…</translation>
        </message>
        <message>
            <source>Problem {number} of {count}</source>
            <translation>Uppgift {number} av {count}</translation>
        </message>
        <message>
            <source>Pure accident, I promise.</source>
            <translation>Ren slump, jag lovar.</translation>
        </message>
        <message>
            <source>Purple</source>
            <translation>Lila</translation>
        </message>
        <message>
            <source>Put a zero only where you expect the least later on.</source>
            <translation>Sätt en nolla bara där du väntar dig minst senare.</translation>
        </message>
        <message>
            <source>Put a zero where you expect least: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Sätt nollan där du väntar dig minst: en omgång för ”{row}” ger i snitt {points}, och en för ”{other_row}” {other_points}.</translation>
        </message>
        <message>
            <source>Quit. The game resumes at the next start.</source>
            <translation>Avsluta. Partiet fortsätter vid nästa start.</translation>
        </message>
        <message>
            <source>Quit? The game will be here when you come back.</source>
            <translation>Avsluta? Partiet finns kvar när du kommer tillbaka.</translation>
        </message>
        <message>
            <source>RETIRE!</source>
            <translation>GÅ I PENSION!</translation>
        </message>
        <message>
            <source>Rabbit</source>
            <translation>Kanin</translation>
        </message>
        <message>
            <source>Re&amp;cord Score</source>
            <translation>Skriv &amp;in</translation>
        </message>
        <message>
            <source>Reach {target} in Ones to Sixes for a bonus of {bonus}.</source>
            <translation>Nå {target} på Ettor till Sexor, så får du {bonus} i bonus.</translation>
        </message>
        <message>
            <source>Read the cards</source>
            <translation>Läs protokollen</translation>
        </message>
        <message>
            <source>Read-only file system</source>
            <comment>reason</comment>
            <translation>Filsystemet är skrivskyddat</translation>
        </message>
        <message>
            <source>Reading score sheets…</source>
            <translation>Läser protokoll…</translation>
        </message>
        <message>
            <source>Real dice</source>
            <translation>Riktiga tärningar</translation>
        </message>
        <message>
            <source>Real dice in seat {number}</source>
            <translation>Riktiga tärningar på plats {number}</translation>
        </message>
        <message>
            <source>Real dice: correct the cell in focus, or the latest</source>
            <translation>Riktiga tärningar: rätta rutan i fokus, eller den senaste</translation>
        </message>
        <message>
            <source>Real dice: enter a face. After Up or Down, digits are the points.</source>
            <translation>Riktiga tärningar: ange en tärning. Efter upp- eller nedpil är siffrorna poäng.</translation>
        </message>
        <message>
            <source>Real dice: take away the last face</source>
            <translation>Riktiga tärningar: ta bort den sista tärningen</translation>
        </message>
        <message>
            <source>Record</source>
            <comment>a best performance</comment>
            <translation>Rekord</translation>
        </message>
        <message>
            <source>Record Score</source>
            <translation>Skriv in</translation>
        </message>
        <message>
            <source>Record against each opponent</source>
            <translation>Resultat mot varje motståndare</translation>
        </message>
        <message>
            <source>Record the score in the first open row: the card is written from top to bottom. Dice that do not fit the row score 0.</source>
            <translation>Skriv in poängen på första lediga rad: protokollet fylls uppifrån och ned. Tärningar som inte passar på raden ger 0.</translation>
        </message>
        <message>
            <source>Record the score, or press the focused button</source>
            <translation>Skriv in poängen, eller tryck på knappen i fokus</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Rekord</translation>
        </message>
        <message>
            <source>Rematch</source>
            <translation>Revansch</translation>
        </message>
        <message>
            <source>Rematches keep a running tally.</source>
            <translation>Vid revansch räknas ställningen vidare.</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Borttaget</translation>
        </message>
        <message>
            <source>Removed Games</source>
            <translation>Borttagna partier</translation>
        </message>
        <message>
            <source>Res&amp;tart…</source>
            <translation>Starta &amp;om…</translation>
        </message>
        <message>
            <source>Reset the Filters</source>
            <translation>Nollställ filtren</translation>
        </message>
        <message>
            <source>Restart with the same players</source>
            <translation>Starta om med samma spelare</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>Resultat</translation>
        </message>
        <message>
            <source>Retry</source>
            <translation>Försök igen</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>Analys</translation>
        </message>
        <message>
            <source>Review of the Game of {date}</source>
            <translation>Analys av partiet från {date}</translation>
        </message>
        <message>
            <source>Right! {move}.</source>
            <translation>Rätt! {move}.</translation>
        </message>
        <message>
            <source>Roll</source>
            <translation>Kasta</translation>
        </message>
        <message>
            <source>Roll all five</source>
            <translation>Kasta alla fem</translation>
        </message>
        <message>
            <source>Roll all five dice.</source>
            <translation>Kasta alla fem tärningarna.</translation>
        </message>
        <message>
            <source>Roll on: that brings {points} on average this turn, against {other_points} now.</source>
            <translation>Kasta igen: det ger i snitt {points} i den här omgången, mot {other_points} nu.</translation>
        </message>
        <message>
            <source>Roll the dice first.</source>
            <translation>Kasta först.</translation>
        </message>
        <message>
            <source>Rolled:</source>
            <translation>Kast:</translation>
        </message>
        <message>
            <source>Rolling all five</source>
            <translation>Att kasta alla fem</translation>
        </message>
        <message>
            <source>Rolling good dice away</source>
            <translation>Att kasta om bra tärningar</translation>
        </message>
        <message>
            <source>Rolls in a turn</source>
            <translation>Kast per omgång</translation>
        </message>
        <message>
            <source>Rolls left</source>
            <translation>Kast kvar</translation>
        </message>
        <message>
            <source>Round</source>
            <translation>Runda</translation>
        </message>
        <message>
            <source>Round {round} of {rounds}</source>
            <translation>Runda {round} av {rounds}</translation>
        </message>
        <message>
            <source>Row</source>
            <translation>Rad</translation>
        </message>
        <message>
            <source>Rubbed out for {name}: {score}.</source>
            <translation>Suddat för {name}: {score}.</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>Regler</translation>
        </message>
        <message>
            <source>Rules and Keys</source>
            <translation>Regler och tangenter</translation>
        </message>
        <message>
            <source>Rules file</source>
            <translation>Regelfil</translation>
        </message>
        <message>
            <source>Rules of Th&amp;umb</source>
            <translation>T&amp;umregler</translation>
        </message>
        <message>
            <source>Rules of Thumb</source>
            <translation>Tumregler</translation>
        </message>
        <message>
            <source>Rules of thumb: {name}</source>
            <translation>Tumregler: {name}</translation>
        </message>
        <message>
            <source>Rules: {name}</source>
            <translation>Regler: {name}</translation>
        </message>
        <message>
            <source>S&amp;kip Animation</source>
            <translation>&amp;Hoppa över animering</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Spara</translation>
        </message>
        <message>
            <source>Save Chance for a roll that would hurt in every other row.</source>
            <translation>Spara Chans till ett kast som skulle svida på alla andra rader.</translation>
        </message>
        <message>
            <source>Save Rules</source>
            <translation>Spara regler</translation>
        </message>
        <message>
            <source>Save as PDF</source>
            <translation>Spara som PDF</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>Spara som PDF…</translation>
        </message>
        <message>
            <source>Save to a File…</source>
            <translation>Spara till fil…</translation>
        </message>
        <message>
            <source>Save upper rows for three or more dice, the high rows above all.</source>
            <translation>Spara de övre raderna till tre eller fler tärningar, framför allt de höga.</translation>
        </message>
        <message>
            <source>Save {row} for higher dice: it pays {points} now, and can pay {other_points}.</source>
            <translation>Spara ”{row}” till högre tärningar: raden ger {points} nu, och kan ge {other_points}.</translation>
        </message>
        <message>
            <source>Saved as {file}.</source>
            <translation>Sparat som {file}.</translation>
        </message>
        <message>
            <source>Saved as {path}</source>
            <translation>Sparat som {path}</translation>
        </message>
        <message>
            <source>Saved for {day}. {result} Enter the next, or close.</source>
            <translation>Sparat för {day}. {result} Skriv in nästa, eller stäng.</translation>
        </message>
        <message>
            <source>Saves everything in one file, to keep or to take elsewhere.</source>
            <translation>Sparar allt i en fil, att förvara eller ta med sig.</translation>
        </message>
        <message>
            <source>Saves the points of every card, without the dice.</source>
            <translation>Sparar poängen i alla protokoll, utan tärningarna.</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>Poäng</translation>
        </message>
        <message>
            <source>Score form of {name}</source>
            <translation>Protokoll för {name}</translation>
        </message>
        <message>
            <source>Score {row}</source>
            <translation>Skriv in ”{row}”</translation>
        </message>
        <message>
            <source>Score, in bands of {width}</source>
            <translation>Poäng, i steg om {width}</translation>
        </message>
        <message>
            <source>Scorecard</source>
            <translation>Protokoll</translation>
        </message>
        <message>
            <source>Scores</source>
            <translation>Poäng</translation>
        </message>
        <message>
            <source>Seat at least one player.</source>
            <translation>Sätt minst en spelare vid bordet.</translation>
        </message>
        <message>
            <source>Seat {number}</source>
            <translation>Plats {number}</translation>
        </message>
        <message>
            <source>Seen before</source>
            <translation>Sedd förut</translation>
        </message>
        <message>
            <source>Set a Table</source>
            <translation>Ordna ett bord</translation>
        </message>
        <message>
            <source>Set up a position</source>
            <translation>Lägg en ställning</translation>
        </message>
        <message>
            <source>Share of full cards</source>
            <translation>Andel av fulla protokoll</translation>
        </message>
        <message>
            <source>Show</source>
            <comment>an example</comment>
            <translation>Visa</translation>
        </message>
        <message>
            <source>Show Me</source>
            <translation>Visa mig</translation>
        </message>
        <message>
            <source>Show Position</source>
            <translation>Visa ställning</translation>
        </message>
        <message>
            <source>Show {rules}</source>
            <translation>Visa ”{rules}”</translation>
        </message>
        <message>
            <source>Show “{title}” as a table</source>
            <translation>Visa ”{title}” som tabell</translation>
        </message>
        <message>
            <source>Sixes</source>
            <translation>Sexor</translation>
        </message>
        <message>
            <source>Skip Animation</source>
            <translation>Hoppa över</translation>
        </message>
        <message numerus="yes">
            <source>Skipped %Ln game(s) that the record already holds.</source>
            <translation>
                <numerusform>%Ln parti som redan finns i arkivet hoppades över.</numerusform>
                <numerusform>%Ln partier som redan finns i arkivet hoppades över.</numerusform>
            </translation>
        </message>
        <message>
            <source>Skipped, as the file has the same game twice</source>
            <comment>reason</comment>
            <translation>Överhoppat, eftersom samma parti står två gånger i filen</translation>
        </message>
        <message>
            <source>Skipped, with the rest of its game, for an empty cell that no total confirms</source>
            <comment>reason</comment>
            <translation>Överhoppat, med resten av partiet, på grund av en tom ruta som ingen summa bekräftar</translation>
        </message>
        <message>
            <source>Slow</source>
            <translation>Långsam</translation>
        </message>
        <message>
            <source>Slow tractor, same road.</source>
            <translation>Långsam traktor, samma väg.</translation>
        </message>
        <message>
            <source>Small Straight</source>
            <translation>Liten stege</translation>
        </message>
        <message>
            <source>So close. Spiritually.</source>
            <translation>Så nära. I anden.</translation>
        </message>
        <message>
            <source>Solo</source>
            <translation>Solo</translation>
        </message>
        <message>
            <source>Somebody take a picture.</source>
            <translation>Ta en bild, någon.</translation>
        </message>
        <message>
            <source>Someone without games can be removed. Anyone else can be hidden from the lists.</source>
            <translation>Den som saknar partier kan tas bort. Alla andra kan döljas i listorna.</translation>
        </message>
        <message>
            <source>Something unexpected went wrong. The game goes on from the last move.</source>
            <translation>Något oväntat gick fel. Partiet fortsätter från senaste draget.</translation>
        </message>
        <message>
            <source>Sort the &amp;dice after each roll</source>
            <translation>Sortera tä&amp;rningarna efter varje kast</translation>
        </message>
        <message>
            <source>Sow early, reap later.</source>
            <translation>Så tidigt, skörda sedan.</translation>
        </message>
        <message>
            <source>Space sorts by the current column.</source>
            <translation>Mellanslag sorterar efter aktuell kolumn.</translation>
        </message>
        <message>
            <source>Spend a cheap row on poor dice: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Offra en billig rad på dåliga tärningar: en omgång för ”{row}” ger i snitt {points}, och en för ”{other_row}” {other_points}.</translation>
        </message>
        <message>
            <source>Spending Chance too soon</source>
            <translation>Att ta Chans för tidigt</translation>
        </message>
        <message>
            <source>Spreadsheet</source>
            <translation>Kalkylblad</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>Standard</translation>
        </message>
        <message>
            <source>Standings</source>
            <translation>Tabell</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a replay</comment>
            <translation>Början</translation>
        </message>
        <message>
            <source>Start Game</source>
            <translation>Starta parti</translation>
        </message>
        <message>
            <source>Start Match</source>
            <translation>Starta match</translation>
        </message>
        <message>
            <source>Start from</source>
            <translation>Utgå från</translation>
        </message>
        <message>
            <source>Started</source>
            <translation>Start</translation>
        </message>
        <message>
            <source>Statistics</source>
            <translation>Statistik</translation>
        </message>
        <message>
            <source>Steady. Builds the upper section first.</source>
            <translation>Stabil. Bygger övre delen först.</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Stopp</translation>
        </message>
        <message>
            <source>Stop at a full house if its row is open, unless the three are fours or higher and their upper row is open.</source>
            <translation>Stanna vid kåk om raden är ledig, utom när tretalet är fyror eller högre och deras övre rad är ledig.</translation>
        </message>
        <message>
            <source>Stop at five alike or five in a run, if they can still score as such.</source>
            <translation>Stanna vid fem lika eller fem i följd, om de ännu kan ge poäng som sådana.</translation>
        </message>
        <message>
            <source>Stopping early</source>
            <translation>Att stanna för tidigt</translation>
        </message>
        <message>
            <source>Straight as a fence line.</source>
            <translation>Rakt som en gärdsgård.</translation>
        </message>
        <message>
            <source>T&amp;heme:</source>
            <translation>&amp;Tema:</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Bord</translation>
        </message>
        <message>
            <source>Table</source>
            <comment>of numbers</comment>
            <translation>Tabell</translation>
        </message>
        <message>
            <source>Tabletop</source>
            <translation>Brädspel</translation>
        </message>
        <message>
            <source>Take &amp;Back</source>
            <translation>&amp;Ta tillbaka</translation>
        </message>
        <message>
            <source>Take Back</source>
            <translation>Ta tillbaka</translation>
        </message>
        <message>
            <source>Take away the last face</source>
            <translation>Ta bort den sista tärningen</translation>
        </message>
        <message>
            <source>Take back a row, where the table allows it</source>
            <translation>Ta tillbaka en rad, om bordet tillåter det</translation>
        </message>
        <message>
            <source>Take turns at this keyboard.</source>
            <translation>Turas om vid tangentbordet.</translation>
        </message>
        <message>
            <source>Take {row} while you have it: a whole turn makes it only {odds}.</source>
            <translation>Ta ”{row}” medan du kan: en hel omgång lyckas bara {odds}.</translation>
        </message>
        <message>
            <source>Taken for a solo game</source>
            <comment>reason</comment>
            <translation>Tolkat som ett soloparti</translation>
        </message>
        <message>
            <source>Taking over your games from the earlier version. You can play meanwhile.</source>
            <translation>Dina partier hämtas från den tidigare versionen. Du kan spela under tiden.</translation>
        </message>
        <message>
            <source>Teenager with headphones</source>
            <translation>Tonåring med hörlurar</translation>
        </message>
        <message>
            <source>That name cannot be stored. Choose another.</source>
            <translation>Det namnet kan inte sparas. Välj ett annat.</translation>
        </message>
        <message>
            <source>That person gets all the games. This cannot be undone.</source>
            <translation>Den personen får alla partier. Det går inte att ångra.</translation>
        </message>
        <message>
            <source>That row is already written. Pick an open one.</source>
            <translation>Den raden är redan ifylld. Välj en ledig.</translation>
        </message>
        <message>
            <source>That will not do: {why}.</source>
            <translation>Det går inte: {why}.</translation>
        </message>
        <message>
            <source>That’ll hold.</source>
            <translation>Det där håller.</translation>
        </message>
        <message>
            <source>That’s the roof on. Now the rest of the house.</source>
            <translation>Då var taket på. Nu resten av huset.</translation>
        </message>
        <message>
            <source>That’s what I call an investment.</source>
            <translation>Det kallar jag en investering.</translation>
        </message>
        <message>
            <source>The 1990 Table</source>
            <translation>1990-bordet</translation>
        </message>
        <message>
            <source>The 1990 table is for one or two, without real dice.</source>
            <translation>1990-bordet är för en eller två, utan riktiga tärningar.</translation>
        </message>
        <message>
            <source>The American boxed game: jokers even after a zero.</source>
            <translation>Det amerikanska spelet i ask: joker även efter en nolla.</translation>
        </message>
        <message>
            <source>The American game: 13 rows, with jokers and an extra bonus.</source>
            <translation>Det amerikanska spelet: 13 rader, med joker och extrabonus.</translation>
        </message>
        <message>
            <source>The GO arrow stands on the side of the player to move. Click it to roll.</source>
            <translation>GO-pilen står hos den spelare som står på tur. Klicka på den för att kasta.</translation>
        </message>
        <message>
            <source>The German game: 13 rows, without jokers or an extra bonus.</source>
            <translation>Det tyska spelet: 13 rader, utan joker och extrabonus.</translation>
        </message>
        <message>
            <source>The Nordic game, written from top to bottom.</source>
            <translation>Det nordiska spelet, ifyllt uppifrån och ned.</translation>
        </message>
        <message>
            <source>The Nordic game: 15 rows, with pairs and a bonus of 50.</source>
            <translation>Det nordiska spelet: 15 rader, med par och 50 i bonus.</translation>
        </message>
        <message>
            <source>The account is closed.</source>
            <translation>Kontot är avslutat.</translation>
        </message>
        <message>
            <source>The backup of {date} has been restored. Games that you deleted after that may be back.</source>
            <translation>Backupen från {date} har återställts. Partier som du raderade efter det kan vara tillbaka.</translation>
        </message>
        <message>
            <source>The best play came from {best}, and {lucky} had the most luck.</source>
            <translation>{best} spelade bäst, och {lucky} hade mest tur.</translation>
        </message>
        <message>
            <source>The books balance.</source>
            <translation>Bokslutet går ihop.</translation>
        </message>
        <message>
            <source>The card cannot win this game, but {name} stays in the match.</source>
            <translation>Protokollet kan inte vinna det här partiet, men {name} är kvar i matchen.</translation>
        </message>
        <message>
            <source>The chances up to round {round} are estimates.</source>
            <translation>Chanserna fram till runda {round} är uppskattningar.</translation>
        </message>
        <message>
            <source>The coach found no bad habit in your latest games.</source>
            <translation>Coachen hittade ingen ovana i dina senaste partier.</translation>
        </message>
        <message>
            <source>The coach found no mistake.</source>
            <translation>Coachen hittade inget misstag.</translation>
        </message>
        <message>
            <source>The coach goes through each full card once its game ends.</source>
            <translation>Coachen går igenom varje fullt protokoll när partiet är slut.</translation>
        </message>
        <message>
            <source>The coach is going through the game…</source>
            <translation>Coachen går igenom partiet…</translation>
        </message>
        <message>
            <source>The coach is going through your games: {share}</source>
            <translation>Coachen går igenom dina partier: {share}</translation>
        </message>
        <message>
            <source>The coach is looking at your latest games.</source>
            <translation>Coachen tittar på dina senaste partier.</translation>
        </message>
        <message>
            <source>The coach is working out the odds…</source>
            <translation>Coachen räknar på oddsen…</translation>
        </message>
        <message>
            <source>The coach would choose this die.</source>
            <translation>Coachen skulle välja den här tärningen.</translation>
        </message>
        <message>
            <source>The coach’s findings cannot be saved.</source>
            <translation>Coachens resultat kan inte sparas.</translation>
        </message>
        <message>
            <source>The course of the game</source>
            <translation>Partiets förlopp</translation>
        </message>
        <message>
            <source>The damaged file is kept as {path}</source>
            <translation>Den skadade filen finns kvar som {path}</translation>
        </message>
        <message>
            <source>The decision was sound. The dice were not.</source>
            <translation>Beslutet var bra. Det var inte tärningarna.</translation>
        </message>
        <message>
            <source>The details are in {path}</source>
            <translation>Detaljerna finns i {path}</translation>
        </message>
        <message>
            <source>The dice gave {luck} points less than usual, and choices cost {lost}.</source>
            <translation>Tärningarna gav {luck} poäng mindre än vanligt, och valen kostade {lost}.</translation>
        </message>
        <message>
            <source>The dice gave {luck} points more than usual, and choices cost {lost}.</source>
            <translation>Tärningarna gav {luck} poäng mer än vanligt, och valen kostade {lost}.</translation>
        </message>
        <message>
            <source>The dice show {dice}</source>
            <translation>Tärningarna visar {dice}</translation>
        </message>
        <message>
            <source>The dice that show {face}, added up</source>
            <translation>Summan av tärningarna som visar {face}</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>Disken är full.</translation>
        </message>
        <message>
            <source>The expected points given up against the best moves, added up.</source>
            <translation>Summan av de väntade poäng som tappats jämfört med de bästa dragen.</translation>
        </message>
        <message numerus="yes">
            <source>The file also has %Ln game(s) that you deleted here.</source>
            <translation>
                <numerusform>Filen har också %Ln parti som du har raderat här.</numerusform>
                <numerusform>Filen har också %Ln partier som du har raderat här.</numerusform>
            </translation>
        </message>
        <message>
            <source>The file holds no games.</source>
            <translation>Filen innehåller inga partier.</translation>
        </message>
        <message>
            <source>The file holds only the games that were not saved.</source>
            <translation>Filen innehåller bara de partier som inte sparades.</translation>
        </message>
        <message>
            <source>The game has been put right.</source>
            <translation>Partiet har rättats.</translation>
        </message>
        <message>
            <source>The game in progress could not be shown, and has been put aside.</source>
            <translation>Det pågående partiet kunde inte visas och har lagts undan.</translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>Partiet är slut.</translation>
        </message>
        <message>
            <source>The game of {date}</source>
            <translation>Partiet från {date}</translation>
        </message>
        <message>
            <source>The game was abandoned here.</source>
            <translation>Partiet gavs upp här.</translation>
        </message>
        <message>
            <source>The game was not finished.</source>
            <translation>Partiet spelades inte klart.</translation>
        </message>
        <message>
            <source>The highest total on a full card, even if the game was then abandoned.</source>
            <translation>Den högsta summan i ett fullt protokoll, även om partiet sedan gavs upp.</translation>
        </message>
        <message>
            <source>The highest total wins. F1 shows the rules.</source>
            <translation>Högst summa vinner. F1 visar reglerna.</translation>
        </message>
        <message>
            <source>The joker rule leaves no choice.</source>
            <translation>Jokerregeln ger inget val.</translation>
        </message>
        <message>
            <source>The last change was undone.</source>
            <translation>Den senaste ändringen ångrades.</translation>
        </message>
        <message>
            <source>The lower rows, added up.</source>
            <translation>Summan av de nedre raderna.</translation>
        </message>
        <message>
            <source>The match after game {game} of {games}</source>
            <translation>Matchen efter parti {game} av {games}</translation>
        </message>
        <message>
            <source>The match goes on without {name}.</source>
            <translation>Matchen fortsätter utan {name}.</translation>
        </message>
        <message>
            <source>The match goes to</source>
            <translation>Matchen avgörs av</translation>
        </message>
        <message>
            <source>The match is a draw between {name}.</source>
            <translation>Matchen slutar oavgjort mellan {name}.</translation>
        </message>
        <message>
            <source>The mean total of the full cards, even if the game was then abandoned.</source>
            <translation>Snittet av de fulla protokollens summor, även om partiet sedan gavs upp.</translation>
        </message>
        <message>
            <source>The old Yacht game: 12 rows, and no bonuses.</source>
            <translation>Det gamla Yacht-spelet: 12 rader och ingen bonus.</translation>
        </message>
        <message>
            <source>The opponents, the coach and the statistics all follow these rules.</source>
            <translation>Motståndarna, coachen och statistiken följer alla de här reglerna.</translation>
        </message>
        <message>
            <source>The program’s dice</source>
            <translation>Programmets tärningar</translation>
        </message>
        <message>
            <source>The record cannot be read or written.</source>
            <translation>Arkivet kan inte läsas eller skrivas.</translation>
        </message>
        <message numerus="yes">
            <source>The record had lost %Ln game(s). Its backups have supplied what was missing.</source>
            <translation>
                <numerusform>Arkivet hade tappat %Ln parti. Det som saknades har hämtats från backuperna.</numerusform>
                <numerusform>Arkivet hade tappat %Ln partier. Det som saknades har hämtats från backuperna.</numerusform>
            </translation>
        </message>
        <message>
            <source>The record has disappeared.</source>
            <translation>Arkivet har försvunnit.</translation>
        </message>
        <message>
            <source>The record is busy, perhaps with an import.</source>
            <translation>Arkivet är upptaget, kanske med en import.</translation>
        </message>
        <message>
            <source>The record is damaged.</source>
            <translation>Arkivet är skadat.</translation>
        </message>
        <message>
            <source>The record is from a newer Five of a Kind, and is left untouched.</source>
            <translation>Arkivet kommer från ett nyare Five of a Kind och lämnas orört.</translation>
        </message>
        <message>
            <source>The record lacks games that its backups hold.</source>
            <translation>Arkivet saknar partier som finns i backuperna.</translation>
        </message>
        <message>
            <source>The record of your games had disappeared.</source>
            <translation>Arkivet med dina partier hade försvunnit.</translation>
        </message>
        <message>
            <source>The record of your games was damaged.</source>
            <translation>Arkivet med dina partier var skadat.</translation>
        </message>
        <message>
            <source>The record’s folder cannot be written.</source>
            <translation>Det går inte att skriva i arkivets mapp.</translation>
        </message>
        <message>
            <source>The row just written can be taken back until someone rolls.</source>
            <translation>Den senast inskrivna raden kan tas tillbaka tills någon kastar.</translation>
        </message>
        <message>
            <source>The rows are written from top to bottom, and {row} is next.</source>
            <translation>Raderna fylls uppifrån och ned, och nästa är ”{row}”.</translation>
        </message>
        <message>
            <source>The rows are written in order, so there is no choice.</source>
            <translation>Raderna fylls i ordning, så det finns inget val.</translation>
        </message>
        <message>
            <source>The rows are written in order. Empty {row} before this.</source>
            <translation>Raderna fylls i ordning. Töm ”{row}” först.</translation>
        </message>
        <message>
            <source>The rules do not allow that now.</source>
            <translation>Reglerna tillåter inte det nu.</translation>
        </message>
        <message>
            <source>The same dice for everyone</source>
            <translation>Samma tärningar för alla</translation>
        </message>
        <message>
            <source>The second player</source>
            <translation>Den andra spelaren</translation>
        </message>
        <message>
            <source>The statistics cannot be shown</source>
            <translation>Statistiken kan inte visas</translation>
        </message>
        <message>
            <source>The test needs at least {count} dice.</source>
            <translation>Testet kräver minst {count} tärningar.</translation>
        </message>
        <message>
            <source>The total on the card.</source>
            <translation>Summan i protokollet.</translation>
        </message>
        <message>
            <source>The trend compares your latest {count} ({now}) with those before ({before}).</source>
            <translation>Trenden jämför dina senaste {count} ({now}) med de tidigare ({before}).</translation>
        </message>
        <message>
            <source>Then the later dice in {row} could not go there. Correct {row} before this.</source>
            <translation>Då skulle de senare tärningarna på ”{row}” inte få stå där. Rätta ”{row}” först.</translation>
        </message>
        <message>
            <source>There is a better move</source>
            <translation>Det finns ett bättre drag</translation>
        </message>
        <message>
            <source>There is already someone called {name}. The list of people can merge the two.</source>
            <translation>Det finns redan någon som heter {name}. I personlistan kan du slå ihop de två.</translation>
        </message>
        <message>
            <source>There is no backup yet. One is made after every game and every other change.</source>
            <translation>Det finns ingen backup än. En görs efter varje parti och varje annan ändring.</translation>
        </message>
        <message>
            <source>There is no sound, because no sound device was found.</source>
            <translation>Det hörs inget ljud, eftersom ingen ljudenhet hittades.</translation>
        </message>
        <message>
            <source>There is no sound, because the sound device refuses to play.</source>
            <translation>Det hörs inget ljud, eftersom ljudenheten vägrar att spela.</translation>
        </message>
        <message>
            <source>There is no sound, because the system’s sound libraries are missing.</source>
            <translation>Det hörs inget ljud, eftersom systemets ljudbibliotek saknas.</translation>
        </message>
        <message>
            <source>There is nothing to practise here</source>
            <translation>Här finns inget att träna på</translation>
        </message>
        <message>
            <source>There is nothing to roll. Let a die go, or pick a row to score.</source>
            <translation>Det finns inget att kasta. Släpp en tärning, eller välj en rad.</translation>
        </message>
        <message>
            <source>There is nothing to undo. Click a cell that real dice wrote to correct it.</source>
            <translation>Det finns inget att ångra. Klicka på en ruta med riktiga tärningar för att rätta den.</translation>
        </message>
        <message>
            <source>There she stands, one plank at a time.</source>
            <translation>Där står hon, en planka i taget.</translation>
        </message>
        <message>
            <source>There was no backup, so a new record has been started.</source>
            <translation>Det fanns ingen backup, så ett nytt arkiv har skapats.</translation>
        </message>
        <message>
            <source>There’s a bonus up there?</source>
            <translation>Finns det en bonus där uppe?</translation>
        </message>
        <message>
            <source>There’s always next season.</source>
            <translation>Det kommer fler säsonger.</translation>
        </message>
        <message>
            <source>These are five of a kind. Roll them away?</source>
            <translation>Du har ett femtal. Kasta om ändå?</translation>
        </message>
        <message>
            <source>These are kept as new rules, beside {rules}.</source>
            <translation>De sparas som nya regler, vid sidan av {rules}.</translation>
        </message>
        <message>
            <source>These are the same rules as {rules}.</source>
            <translation>Det här är samma regler som {rules}.</translation>
        </message>
        <message>
            <source>These dice do not look fair</source>
            <translation>Tärningarna verkar inte rättvisa</translation>
        </message>
        <message>
            <source>These dice look fair</source>
            <translation>Tärningarna verkar rättvisa</translation>
        </message>
        <message>
            <source>These dice owe me money.</source>
            <translation>Tärningarna är skyldiga mig pengar.</translation>
        </message>
        <message>
            <source>These games count for nothing until you bring them back.</source>
            <translation>De här partierna räknas inte förrän du återför dem.</translation>
        </message>
        <message>
            <source>They get an empty card, and play until they have caught up.</source>
            <translation>Personen får ett tomt protokoll och spelar ikapp de andra.</translation>
        </message>
        <message>
            <source>They may go in any open row.</source>
            <translation>De får stå på valfri ledig rad.</translation>
        </message>
        <message>
            <source>They show once you have finished a game without hints.</source>
            <translation>De visas när du har spelat klart ett parti utan tips.</translation>
        </message>
        <message>
            <source>They throw their own dice, and the game is their score pad.</source>
            <translation>Spelaren kastar egna tärningar, och spelet för protokoll.</translation>
        </message>
        <message>
            <source>Think Again</source>
            <translation>Tänk om</translation>
        </message>
        <message numerus="yes">
            <source>This backup has %Ln game(s) that you have deleted since.</source>
            <translation>
                <numerusform>Backupen har %Ln parti som du har raderat sedan dess.</numerusform>
                <numerusform>Backupen har %Ln partier som du har raderat sedan dess.</numerusform>
            </translation>
        </message>
        <message>
            <source>This changes {rules}. Earlier games keep their rules, and count apart.</source>
            <translation>Det här ändrar {rules}. Tidigare partier behåller sina regler och räknas för sig.</translation>
        </message>
        <message>
            <source>This game</source>
            <translation>Detta parti</translation>
        </message>
        <message>
            <source>This game has changed in the record. Open it again to correct it.</source>
            <translation>Partiet har ändrats i arkivet. Öppna det igen för att rätta det.</translation>
        </message>
        <message>
            <source>This happens once for each rule set. You can play on.</source>
            <translation>Det sker en gång per regelverk. Du kan spela vidare.</translation>
        </message>
        <message>
            <source>This is no challenge: {reason}.</source>
            <translation>Det här är ingen utmaning: {reason}.</translation>
        </message>
        <message>
            <source>This match</source>
            <translation>Denna match</translation>
        </message>
        <message>
            <source>This turn is for {row}. Hold dice and roll again, or pick the row.</source>
            <translation>Omgången gäller ”{row}”. Behåll tärningar och kasta igen, eller välj raden.</translation>
        </message>
        <message>
            <source>This turn is for {row}. Mark dice to roll again, then GO, or click the row.</source>
            <translation>Omgången gäller ”{row}”. Markera tärningar att kasta om, sedan GO, eller klicka på raden.</translation>
        </message>
        <message>
            <source>This turn was written as on paper, so its dice are not known.</source>
            <translation>Omgången skrevs som på papper, så tärningarna är okända.</translation>
        </message>
        <message>
            <source>This wins for certain. Playing for more points would only add risk.</source>
            <translation>Det här vinner säkert. Att spela för fler poäng vore bara en risk.</translation>
        </message>
        <message>
            <source>Those dice, added up</source>
            <translation>Summan av dem</translation>
        </message>
        <message>
            <source>Three and two, or five alike</source>
            <translation>Tre och två, eller fem lika</translation>
        </message>
        <message>
            <source>Three of a Kind</source>
            <translation>Tretal</translation>
        </message>
        <message>
            <source>Three of one face and two of another</source>
            <translation>Tre av en valör och två av en annan</translation>
        </message>
        <message>
            <source>Three or more alike</source>
            <translation>Minst tre lika</translation>
        </message>
        <message>
            <source>Three or more alike often do most in their upper row.</source>
            <translation>Tre eller fler lika gör ofta mest nytta på sin övre rad.</translation>
        </message>
        <message>
            <source>Threes</source>
            <translation>Treor</translation>
        </message>
        <message>
            <source>Throw one die, then type or click its face.</source>
            <translation>Kasta en tärning, och skriv eller klicka in vad den visar.</translation>
        </message>
        <message>
            <source>Throw {count} dice, then type or click their faces.</source>
            <translation>Kasta {count} tärningar, och skriv eller klicka in vad de visar.</translation>
        </message>
        <message>
            <source>Thrown</source>
            <translation>Kastade</translation>
        </message>
        <message>
            <source>Thrown by computers</source>
            <translation>Kastade av datorer</translation>
        </message>
        <message>
            <source>Thrown by people</source>
            <translation>Kastade av människor</translation>
        </message>
        <message>
            <source>Time for the next step up: {opponent}.</source>
            <translation>Dags för nästa steg: {opponent}.</translation>
        </message>
        <message>
            <source>Times thrown</source>
            <translation>Antal kast</translation>
        </message>
        <message>
            <source>To beat: {best}</source>
            <translation>Att slå: {best}</translation>
        </message>
        <message>
            <source>To correct a cell that real dice wrote, click it or press Enter on it.</source>
            <translation>Rätta en ruta från riktiga tärningar genom att klicka eller trycka på Enter i den.</translation>
        </message>
        <message>
            <source>To correct a cell, continue the game.</source>
            <translation>Fortsätt partiet för att rätta en ruta.</translation>
        </message>
        <message>
            <source>To hear which dice to keep, tick “Enter every roll”.</source>
            <translation>Kryssa i ”Ange varje kast” för att få veta vad du ska behålla.</translation>
        </message>
        <message>
            <source>To suit the rules</source>
            <translation>Efter reglerna</translation>
        </message>
        <message>
            <source>Today</source>
            <translation>I dag</translation>
        </message>
        <message>
            <source>Today’s Game and C&amp;hallenges…</source>
            <translation>&amp;Dagens parti och utmaningar…</translation>
        </message>
        <message>
            <source>Today’s Game and Challenges</source>
            <translation>Dagens parti och utmaningar</translation>
        </message>
        <message>
            <source>Today’s game</source>
            <translation>Dagens parti</translation>
        </message>
        <message>
            <source>Told you I was due.</source>
            <translation>Sa ju att det var dags.</translation>
        </message>
        <message>
            <source>Too early for a trend: your grade is {grade}.</source>
            <translation>För tidigt för en trend: ditt betyg är {grade}.</translation>
        </message>
        <message>
            <source>Too few dice to tell</source>
            <translation>För få tärningar för att avgöra</translation>
        </message>
        <message>
            <source>Too many levels of symbolic links</source>
            <comment>reason</comment>
            <translation>För många nivåer av symboliska länkar</translation>
        </message>
        <message>
            <source>Took {points} in {row}.</source>
            <translation>Tog {points} på ”{row}”.</translation>
        </message>
        <message>
            <source>Total</source>
            <translation>Summa</translation>
        </message>
        <message>
            <source>Total</source>
            <comment>reason</comment>
            <translation>Summa</translation>
        </message>
        <message>
            <source>Totally excellent!</source>
            <translation>Helt kanon!</translation>
        </message>
        <message>
            <source>Turns on paper have no dice, so luck and skill are not known for {names}.</source>
            <translation>Omgångar på papper har inga tärningar, så tur och skicklighet är okända för {names}.</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>Två</translation>
        </message>
        <message>
            <source>Two Pairs</source>
            <translation>Två par</translation>
        </message>
        <message>
            <source>Two Players</source>
            <translation>Två spelare</translation>
        </message>
        <message>
            <source>Two alike</source>
            <translation>Två lika</translation>
        </message>
        <message>
            <source>Two pairs of different faces</source>
            <translation>Två par i olika valörer</translation>
        </message>
        <message>
            <source>Two pairs, or four alike</source>
            <translation>Två par, eller fyra lika</translation>
        </message>
        <message>
            <source>Two players are called {name}. Give each a name of their own.</source>
            <translation>Två spelare heter {name}. Ge dem var sitt namn.</translation>
        </message>
        <message>
            <source>Twos</source>
            <translation>Tvåor</translation>
        </message>
        <message>
            <source>Type each total and press Enter. Clear the name of anyone who sat out.</source>
            <translation>Skriv varje summa och tryck på Enter. Sudda namnet på den som stod över.</translation>
        </message>
        <message>
            <source>Type or click five faces. Click a cell to fill it in or to empty it.</source>
            <translation>Skriv eller klicka in fem tärningar. Klicka på en ruta för att fylla eller tömma den.</translation>
        </message>
        <message>
            <source>Type over a cell to mend it, or untick a line to leave it out. Your file is not changed.</source>
            <translation>Skriv över en ruta för att rätta den, eller avmarkera en rad för att utelämna den. Din fil ändras inte.</translation>
        </message>
        <message>
            <source>Type the points, or choose them.</source>
            <translation>Skriv poängen, eller välj den.</translation>
        </message>
        <message>
            <source>Type the points, or press Enter to see them. Esc goes back.</source>
            <translation>Skriv poängen, eller tryck på Enter för att välja. Esc går tillbaka.</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Ångra</translation>
        </message>
        <message>
            <source>Undo Delete</source>
            <translation>Ångra radering</translation>
        </message>
        <message>
            <source>Uneven, but fair dice do this now and then</source>
            <translation>Ojämnt, men det händer även rättvisa tärningar</translation>
        </message>
        <message>
            <source>Unfinished Games</source>
            <translation>Påbörjade partier</translation>
        </message>
        <message>
            <source>Unfinished, in round {round}</source>
            <translation>Påbörjat, i runda {round}</translation>
        </message>
        <message>
            <source>Unused score form</source>
            <translation>Oanvänt protokoll</translation>
        </message>
        <message>
            <source>Upper bonus</source>
            <translation>Övre bonus</translation>
        </message>
        <message>
            <source>Upper bonus!</source>
            <translation>Övre bonus!</translation>
        </message>
        <message>
            <source>Upper bonus: {bonus}!</source>
            <translation>Övre bonus: {bonus}!</translation>
        </message>
        <message>
            <source>Upper bonus: {chance}.</source>
            <translation>Övre bonus: {chance}.</translation>
        </message>
        <message>
            <source>Upper bonuses</source>
            <translation>Övre bonus</translation>
        </message>
        <message>
            <source>Upper subtotal</source>
            <translation>Övre summa</translation>
        </message>
        <message>
            <source>Use These Rules</source>
            <translation>Använd reglerna</translation>
        </message>
        <message>
            <source>Wasn’t using that row anyway.</source>
            <translation>Använde ändå inte den raden.</translation>
        </message>
        <message>
            <source>Wasting an upper row</source>
            <translation>Att slösa bort en övre rad</translation>
        </message>
        <message>
            <source>Welcome to my world.</source>
            <translation>Välkommen till min värld.</translation>
        </message>
        <message>
            <source>Well. I only needed three.</source>
            <translation>Jaha. Jag behövde bara tre.</translation>
        </message>
        <message>
            <source>What is the best move?</source>
            <translation>Vilket är det bästa draget?</translation>
        </message>
        <message>
            <source>What perfect play expects from an empty card.</source>
            <translation>Vad perfekt spel väntas ge med ett tomt protokoll.</translation>
        </message>
        <message>
            <source>What perfect play would expect from the card as it is.</source>
            <translation>Vad perfekt spel väntas ge med protokollet som det är nu.</translation>
        </message>
        <message>
            <source>What the chart shows</source>
            <translation>Vad diagrammet visar</translation>
        </message>
        <message>
            <source>What to keep: the first rule that fits</source>
            <translation>Vad du ska behålla: första regeln som passar</translation>
        </message>
        <message>
            <source>What to practise</source>
            <translation>Vad du tränar på</translation>
        </message>
        <message>
            <source>What to print</source>
            <translation>Vad som skrivs ut</translation>
        </message>
        <message>
            <source>When the dice already fill a hard row, take it.</source>
            <translation>När tärningarna redan fyller en svår rad, ta den.</translation>
        </message>
        <message>
            <source>Where the points came from</source>
            <translation>Varifrån poängen kom</translation>
        </message>
        <message>
            <source>Where to write</source>
            <translation>Var du ska skriva</translation>
        </message>
        <message>
            <source>While a straight is open, look for dice that nearly make it.</source>
            <translation>Så länge en stege är ledig, leta efter tärningar som nästan bildar den.</translation>
        </message>
        <message>
            <source>While the upper bonus is still to be had, count each point above or below par in an upper row {weight} times.</source>
            <translation>Så länge övre bonus går att nå, räkna varje poäng över eller under normen på en övre rad {weight} gånger.</translation>
        </message>
        <message>
            <source>Who Played, and When</source>
            <translation>Vem spelade, och när</translation>
        </message>
        <message>
            <source>Who is playing today?</source>
            <translation>Vem spelar i dag?</translation>
        </message>
        <message>
            <source>Who joins</source>
            <translation>Vem går med</translation>
        </message>
        <message>
            <source>Who leaves</source>
            <translation>Vem lämnar</translation>
        </message>
        <message>
            <source>Who takes over</source>
            <translation>Vem tar över</translation>
        </message>
        <message>
            <source>Widest margin</source>
            <translation>Största marginal</translation>
        </message>
        <message>
            <source>Win</source>
            <comment>a result</comment>
            <translation>Vinst</translation>
        </message>
        <message>
            <source>Win rate</source>
            <translation>Vinstandel</translation>
        </message>
        <message>
            <source>Win streak</source>
            <translation>Vinstsvit</translation>
        </message>
        <message>
            <source>Winner</source>
            <translation>Vann</translation>
        </message>
        <message>
            <source>Wins</source>
            <translation>Vinster</translation>
        </message>
        <message>
            <source>Wins in a row</source>
            <translation>Vinster i rad</translation>
        </message>
        <message>
            <source>Wins in a row in games with a computer, whatever the opponent or period shown. A draw leaves it alone; a loss or an abandoned game ends it.</source>
            <translation>Vinster i rad i partier med en dator, oavsett vilken motståndare eller period som visas. Oavgjort påverkar inte sviten; en förlust eller ett uppgivet parti bryter den.</translation>
        </message>
        <message>
            <source>With a hint, this game is not graded and sets no score to beat.</source>
            <translation>Med ett tips får partiet inget betyg och sätter inget rekord.</translation>
        </message>
        <message>
            <source>With assisted games</source>
            <translation>Även med hjälp</translation>
        </message>
        <message>
            <source>With no upper row to play for and a straight open, keep one each of 2, 3, 4 and 5.</source>
            <translation>Finns ingen övre rad att spela för och en stege är ledig, behåll en var av 2, 3, 4 och 5.</translation>
        </message>
        <message>
            <source>With the extra {bonus} (key +):</source>
            <translation>Med {bonus} extra (tangent +):</translation>
        </message>
        <message>
            <source>Within the margin of error.</source>
            <translation>Inom felmarginalen.</translation>
        </message>
        <message>
            <source>Without a bonus there is no target.</source>
            <translation>Utan bonus finns inget mål.</translation>
        </message>
        <message>
            <source>Without a day, and so dated today if it is new</source>
            <comment>reason</comment>
            <translation>Saknar dag, och får dagens datum om det är nytt</translation>
        </message>
        <message>
            <source>Without it, its match is no longer decided, and can be continued.</source>
            <translation>Utan det är matchen inte längre avgjord, och kan fortsättas.</translation>
        </message>
        <message>
            <source>Woman in a headscarf</source>
            <translation>Kvinna i sjal</translation>
        </message>
        <message>
            <source>Woman with curls</source>
            <translation>Kvinna med lockar</translation>
        </message>
        <message>
            <source>Woman with red glasses</source>
            <translation>Kvinna med röda glasögon</translation>
        </message>
        <message>
            <source>Won, {own} to {other}</source>
            <translation>Vinst, {own} mot {other}</translation>
        </message>
        <message>
            <source>Working it out</source>
            <translation>Beräknas</translation>
        </message>
        <message>
            <source>Working out perfect play…</source>
            <translation>Beräknar perfekt spel…</translation>
        </message>
        <message>
            <source>Working out the pars for these rules, once: {share}</source>
            <translation>Beräknar normerna för de här reglerna, en gång: {share}</translation>
        </message>
        <message>
            <source>Write a zero in {row}?</source>
            <translation>Skriva en nolla på ”{row}”?</translation>
        </message>
        <message>
            <source>Write a zero in {row}? A written row is final.</source>
            <translation>Skriva en nolla på ”{row}”? En inskriven rad står fast.</translation>
        </message>
        <message>
            <source>Write the row in which your points are furthest above its par, or least below it. That goes for a zero too.</source>
            <translation>Skriv in den rad där din poäng ligger mest över normen, eller minst under. Det gäller även en nolla.</translation>
        </message>
        <message>
            <source>Write the rows from top to bottom</source>
            <translation>Fyll raderna uppifrån och ned</translation>
        </message>
        <message>
            <source>Writing {points} in {row}</source>
            <translation>Att skriva {points} på ”{row}”</translation>
        </message>
        <message>
            <source>Written from top to bottom, the card leaves a joker no choice of row.</source>
            <translation>När protokollet fylls uppifrån och ned kan en joker inte välja rad.</translation>
        </message>
        <message>
            <source>Yacht as in video games: 12 rows, and a bonus of 35.</source>
            <translation>Yacht som i tv-spel: 12 rader och 35 i bonus.</translation>
        </message>
        <message>
            <source>Yatzy in order</source>
            <translation>Yatzy i ordning</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Du</translation>
        </message>
        <message>
            <source>You also earn the extra {bonus}.</source>
            <translation>Du får också {bonus} extra.</translation>
        </message>
        <message>
            <source>You are getting better: your grade is {grade}.</source>
            <translation>Du blir bättre: ditt betyg är {grade}.</translation>
        </message>
        <message>
            <source>You beat your friend’s {score} by {points}</source>
            <translation>Du slog din väns {score} med {points}</translation>
        </message>
        <message>
            <source>You earned that one.</source>
            <translation>Den har du gjort dig förtjänt av.</translation>
        </message>
        <message>
            <source>You have played it, and scored {score}</source>
            <translation>Du har spelat det och fick {score}</translation>
        </message>
        <message>
            <source>You have slipped lately: your grade is {grade}.</source>
            <translation>Du har tappat på sistone: ditt betyg är {grade}.</translation>
        </message>
        <message>
            <source>You may wish to check my sums.</source>
            <translation>Du får gärna kontrollräkna.</translation>
        </message>
        <message>
            <source>Your card</source>
            <translation>Ditt protokoll</translation>
        </message>
        <message numerus="yes">
            <source>Your choices lost {points} points a game in your latest %Ln unassisted game(s).</source>
            <translation>
                <numerusform>Dina val kostade {points} poäng per parti i ditt senaste %Ln parti utan hjälp.</numerusform>
                <numerusform>Dina val kostade {points} poäng per parti i dina senaste %Ln partier utan hjälp.</numerusform>
            </translation>
        </message>
        <message>
            <source>Your choices lost {points} points in your one unassisted game.</source>
            <translation>Dina val kostade {points} poäng i ditt enda parti utan hjälp.</translation>
        </message>
        <message>
            <source>Your friend had help</source>
            <translation>Din vän fick hjälp</translation>
        </message>
        <message>
            <source>Your friend’s score: {score}</source>
            <translation>Din väns poäng: {score}</translation>
        </message>
        <message>
            <source>Your habits</source>
            <translation>Dina ovanor</translation>
        </message>
        <message>
            <source>Your latest moves could not be saved. Export them to keep them.</source>
            <translation>Dina senaste drag kunde inte sparas. Exportera dem för att ha dem kvar.</translation>
        </message>
        <message>
            <source>Your move gives up about {points} points: {move}.</source>
            <translation>Ditt drag kostar ungefär {points} poäng: {move}.</translation>
        </message>
        <message>
            <source>Your record</source>
            <translation>Ditt arkiv</translation>
        </message>
        <message numerus="yes">
            <source>Your record has %Ln game(s)</source>
            <translation>
                <numerusform>Ditt arkiv har %Ln parti</numerusform>
                <numerusform>Ditt arkiv har %Ln partier</numerusform>
            </translation>
        </message>
        <message>
            <source>Zoom &amp;In</source>
            <translation>Zooma &amp;in</translation>
        </message>
        <message>
            <source>Zoom &amp;Out</source>
            <translation>Zooma &amp;ut</translation>
        </message>
        <message>
            <source>Zoom in, out, and back</source>
            <translation>Zooma in, ut och tillbaka</translation>
        </message>
        <message>
            <source>a "joker" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>en "joker" kräver raden five-of-a-kind</translation>
        </message>
        <message>
            <source>a card can be put down only if another seat goes on</source>
            <comment>reason</comment>
            <translation>ett protokoll kan bara läggas ned om en annan plats spelar vidare</translation>
        </message>
        <message>
            <source>a challenge fixes the dice, so it cannot be played with real ones</source>
            <comment>reason</comment>
            <translation>en utmaning bestämmer tärningarna, så den kan inte spelas med riktiga</translation>
        </message>
        <message>
            <source>a challenge needs a code</source>
            <comment>reason</comment>
            <translation>en utmaning kräver en kod</translation>
        </message>
        <message>
            <source>a challenge seats one person, first, and only computers after</source>
            <comment>reason</comment>
            <translation>i en utmaning sitter en person först, och sedan bara datorer</translation>
        </message>
        <message>
            <source>a document</source>
            <comment>reason</comment>
            <translation>ett dokument</translation>
        </message>
        <message>
            <source>a document's "revision" must be 0 to 2,147,483,647</source>
            <comment>reason</comment>
            <translation>"revision" i ett dokument måste vara 0 till 2 147 483 647</translation>
        </message>
        <message>
            <source>a document's "value" is not readable text</source>
            <comment>reason</comment>
            <translation>"value" i ett dokument är inte läsbar text</translation>
        </message>
        <message>
            <source>a game</source>
            <comment>reason</comment>
            <translation>ett parti</translation>
        </message>
        <message>
            <source>a game file</source>
            <comment>reason</comment>
            <translation>en partifil</translation>
        </message>
        <message>
            <source>a game has 1 to {most} seats, not {count}</source>
            <comment>reason</comment>
            <translation>ett parti har 1 till {most} platser, inte {count}</translation>
        </message>
        <message>
            <source>a game has either "turns" or "totals", not both</source>
            <comment>reason</comment>
            <translation>ett parti har antingen "turns" eller "totals", inte båda</translation>
        </message>
        <message>
            <source>a match has 2 to 9 games, not {count}</source>
            <comment>reason</comment>
            <translation>en match har 2 till 9 partier, inte {count}</translation>
        </message>
        <message>
            <source>a name</source>
            <comment>reason</comment>
            <translation>ett namn</translation>
        </message>
        <message>
            <source>a number has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>ett tal har fler än högst tillåtna 400 siffror</translation>
        </message>
        <message>
            <source>a quotation mark is out of place, or a cell is far too long</source>
            <comment>reason</comment>
            <translation>ett citattecken står fel, eller så är en ruta alldeles för lång</translation>
        </message>
        <message>
            <source>a result is of people who played a whole game with real dice</source>
            <comment>reason</comment>
            <translation>ett resultat gäller personer som spelat ett helt parti med riktiga tärningar</translation>
        </message>
        <message>
            <source>a result needs one total for each seat</source>
            <comment>reason</comment>
            <translation>ett resultat kräver en summa för varje plats</translation>
        </message>
        <message>
            <source>a roll has five dice, but {text!r} has {count}</source>
            <comment>reason</comment>
            <translation>ett kast har fem tärningar, men {text!r} har {count}</translation>
        </message>
        <message>
            <source>a roll is five faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>ett kast är fem valörer från 1 till 6</translation>
        </message>
        <message>
            <source>a row</source>
            <comment>reason</comment>
            <translation>en rad</translation>
        </message>
        <message>
            <source>a rule set</source>
            <comment>reason</comment>
            <translation>ett regelverk</translation>
        </message>
        <message>
            <source>a rules file</source>
            <comment>reason</comment>
            <translation>en regelfil</translation>
        </message>
        <message>
            <source>a seat</source>
            <comment>reason</comment>
            <translation>en plats</translation>
        </message>
        <message>
            <source>a turn</source>
            <comment>reason</comment>
            <translation>en omgång</translation>
        </message>
        <message>
            <source>a turn has at most {count} rolls</source>
            <comment>reason</comment>
            <translation>en omgång har högst {count} kast</translation>
        </message>
        <message>
            <source>a turn has either rolls or points, not both</source>
            <comment>reason</comment>
            <translation>en omgång har antingen kast eller poäng, inte båda</translation>
        </message>
        <message>
            <source>all five {row} {odds}</source>
            <translation>fem på ”{row}” {odds}</translation>
        </message>
        <message>
            <source>an "extra_bonus" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>en "extra_bonus" kräver raden five-of-a-kind</translation>
        </message>
        <message>
            <source>an extra bonus needs points in five-of-a-kind first</source>
            <comment>reason</comment>
            <translation>en extrabonus kräver först poäng på five-of-a-kind</translation>
        </message>
        <message numerus="yes">
            <source>and %Ln more</source>
            <translation>
                <numerusform>och %Ln till</numerusform>
                <numerusform>och %Ln till</numerusform>
            </translation>
        </message>
        <message>
            <source>assisted</source>
            <translation>med hjälp</translation>
        </message>
        <message>
            <source>at</source>
            <comment>a bonus at 63 points</comment>
            <translation>vid</translation>
        </message>
        <message>
            <source>barred</source>
            <translation>spärrad</translation>
        </message>
        <message>
            <source>best</source>
            <translation>bäst</translation>
        </message>
        <message>
            <source>best streak: {value}</source>
            <translation>bästa svit: {value}</translation>
        </message>
        <message>
            <source>bonus of {bonus} at {target}</source>
            <translation>{bonus} i bonus vid {target}</translation>
        </message>
        <message>
            <source>bonus {chance}</source>
            <translation>bonus {chance}</translation>
        </message>
        <message>
            <source>challenge</source>
            <translation>utmaning</translation>
        </message>
        <message>
            <source>changed</source>
            <translation>ändrat</translation>
        </message>
        <message>
            <source>column {letter}</source>
            <comment>reason</comment>
            <translation>kolumn {letter}</translation>
        </message>
        <message>
            <source>computer</source>
            <comment>reason</comment>
            <translation>dator</translation>
        </message>
        <message>
            <source>cost {points} points</source>
            <translation>kostade {points} poäng</translation>
        </message>
        <message>
            <source>costs {points}</source>
            <translation>kostar {points}</translation>
        </message>
        <message>
            <source>difficulty</source>
            <comment>reason</comment>
            <translation>nivå</translation>
        </message>
        <message>
            <source>earns the bonus</source>
            <translation>ger bonusen</translation>
        </message>
        <message>
            <source>ends the bonus</source>
            <translation>missar bonusen</translation>
        </message>
        <message>
            <source>extra bonus of {bonus}</source>
            <translation>{bonus} i extrabonus</translation>
        </message>
        <message>
            <source>faulty</source>
            <translation>felaktigt</translation>
        </message>
        <message>
            <source>forced jokers</source>
            <translation>tvingande joker</translation>
        </message>
        <message>
            <source>format {number} is from a newer Five of a Kind; this one reads up to {newest}</source>
            <comment>reason</comment>
            <translation>format {number} kommer från ett nyare Five of a Kind; det här läser upp till {newest}</translation>
        </message>
        <message>
            <source>four</source>
            <comment>reason</comment>
            <translation>fyra</translation>
        </message>
        <message>
            <source>free jokers</source>
            <translation>fri joker</translation>
        </message>
        <message>
            <source>from top to bottom</source>
            <translation>uppifrån och ned</translation>
        </message>
        <message>
            <source>game number {number}</source>
            <comment>reason</comment>
            <translation>parti nummer {number}</translation>
        </message>
        <message>
            <source>game {id}</source>
            <comment>reason</comment>
            <translation>parti {id}</translation>
        </message>
        <message>
            <source>game {label} has more cards than the limit of {most}</source>
            <comment>reason</comment>
            <translation>parti {label} har fler protokoll än de tillåtna {most}</translation>
        </message>
        <message>
            <source>held</source>
            <translation>behållen</translation>
        </message>
        <message>
            <source>hidden</source>
            <translation>dold</translation>
        </message>
        <message>
            <source>high dice for Chance</source>
            <translation>höga tärningar för Chans</translation>
        </message>
        <message>
            <source>in a game, by exact calculation</source>
            <translation>i ett parti, exakt beräknat</translation>
        </message>
        <message>
            <source>in any order</source>
            <translation>i valfri ordning</translation>
        </message>
        <message>
            <source>it has more than the limit of 100,000 lines</source>
            <comment>reason</comment>
            <translation>den har fler än de tillåtna 100 000 raderna</translation>
        </message>
        <message>
            <source>it has rows that these rules lack</source>
            <comment>reason</comment>
            <translation>det finns rader som de här reglerna saknar</translation>
        </message>
        <message>
            <source>it is a backup from a newer Five of a Kind</source>
            <comment>reason</comment>
            <translation>det är en backup från ett nyare Five of a Kind</translation>
        </message>
        <message>
            <source>it is a game file, not a rules file</source>
            <comment>reason</comment>
            <translation>det är en partifil, inte en regelfil</translation>
        </message>
        <message>
            <source>it is an old Excel file or has a password; save a copy as plain .xlsx or .ods</source>
            <comment>reason</comment>
            <translation>det är en gammal Excel-fil, eller så har den lösenord; spara en kopia som vanlig .xlsx eller .ods</translation>
        </message>
        <message>
            <source>it is damaged, or not a backup of Five of a Kind</source>
            <comment>reason</comment>
            <translation>den är skadad, eller ingen backup från Five of a Kind</translation>
        </message>
        <message>
            <source>it is damaged, or not an .xlsx or .ods file</source>
            <comment>reason</comment>
            <translation>den är skadad, eller ingen .xlsx- eller .ods-fil</translation>
        </message>
        <message>
            <source>it is empty</source>
            <comment>reason</comment>
            <translation>den är tom</translation>
        </message>
        <message>
            <source>it is in the format of Apple's Numbers; export it there as .xlsx or CSV</source>
            <comment>reason</comment>
            <translation>den är i formatet för Apples Numbers; exportera den där som .xlsx eller CSV</translation>
        </message>
        <message>
            <source>it is larger than the limit of 16 MiB for score sheets</source>
            <comment>reason</comment>
            <translation>den är större än gränsen på 16 MiB för protokoll</translation>
        </message>
        <message>
            <source>it is larger than the limit of 256 MiB for a game file</source>
            <comment>reason</comment>
            <translation>den är större än gränsen på 256 MiB för en partifil</translation>
        </message>
        <message>
            <source>it is larger than the limit of 64 KiB for a rules file</source>
            <comment>reason</comment>
            <translation>den är större än gränsen på 64 KiB för en regelfil</translation>
        </message>
        <message>
            <source>it is neither text in a usual encoding, nor a workbook</source>
            <comment>reason</comment>
            <translation>den är varken text i en vanlig teckenkodning eller en arbetsbok</translation>
        </message>
        <message>
            <source>it is nested too deeply</source>
            <comment>reason</comment>
            <translation>den är för djupt nästlad</translation>
        </message>
        <message>
            <source>it is not Unicode text; save it again as UTF-8</source>
            <comment>reason</comment>
            <translation>den är inte Unicode-text; spara den igen som UTF-8</translation>
        </message>
        <message>
            <source>it is not valid JSON at {text}</source>
            <comment>reason</comment>
            <translation>den är inte giltig JSON vid {text}</translation>
        </message>
        <message>
            <source>it is protected by a password; save a copy without one</source>
            <comment>reason</comment>
            <translation>den är skyddad med lösenord; spara en kopia utan</translation>
        </message>
        <message>
            <source>it is too large for this computer's memory</source>
            <comment>reason</comment>
            <translation>den är för stor för datorns minne</translation>
        </message>
        <message>
            <source>it spans more than the limit of 4 million cells</source>
            <comment>reason</comment>
            <translation>den omfattar fler än de tillåtna 4 miljoner rutorna</translation>
        </message>
        <message>
            <source>its cells hold more than the limit of 32 million characters</source>
            <comment>reason</comment>
            <translation>rutorna innehåller fler än de tillåtna 32 miljoner tecknen</translation>
        </message>
        <message>
            <source>jokers after a zero</source>
            <translation>joker efter en nolla</translation>
        </message>
        <message>
            <source>keep</source>
            <translation>behåll</translation>
        </message>
        <message>
            <source>keeps {row}</source>
            <translation>säkrar ”{row}”</translation>
        </message>
        <message>
            <source>key {number}</source>
            <translation>tangent {number}</translation>
        </message>
        <message>
            <source>left out</source>
            <translation>utelämnat</translation>
        </message>
        <message>
            <source>let go</source>
            <translation>släpp</translation>
        </message>
        <message>
            <source>line {number}</source>
            <comment>reason</comment>
            <translation>rad {number}</translation>
        </message>
        <message>
            <source>line {number}, column {letter}</source>
            <comment>reason</comment>
            <translation>rad {number}, kolumn {letter}</translation>
        </message>
        <message>
            <source>lower row</source>
            <comment>reason</comment>
            <translation>nedre rad</translation>
        </message>
        <message>
            <source>marked to roll again</source>
            <translation>markerad för omkast</translation>
        </message>
        <message>
            <source>match</source>
            <translation>match</translation>
        </message>
        <message>
            <source>nearly always</source>
            <translation>nästan alltid</translation>
        </message>
        <message>
            <source>never</source>
            <translation>aldrig</translation>
        </message>
        <message>
            <source>new</source>
            <translation>nytt</translation>
        </message>
        <message>
            <source>no card</source>
            <translation>inget protokoll</translation>
        </message>
        <message>
            <source>no dice give {points} there under these rules</source>
            <comment>reason</comment>
            <translation>inga tärningar ger {points} där med de här reglerna</translation>
        </message>
        <message>
            <source>no dice score {points} in {row}</source>
            <comment>reason</comment>
            <translation>inga tärningar ger {points} på ”{row}”</translation>
        </message>
        <message>
            <source>no extra bonus</source>
            <translation>ingen extrabonus</translation>
        </message>
        <message>
            <source>no full card yet</source>
            <translation>inget fullt protokoll än</translation>
        </message>
        <message>
            <source>no heading stands for the row {row}</source>
            <comment>reason</comment>
            <translation>ingen rubrik står för raden ”{row}”</translation>
        </message>
        <message>
            <source>no jokers</source>
            <translation>ingen joker</translation>
        </message>
        <message>
            <source>no jokers after a zero</source>
            <translation>ingen joker efter en nolla</translation>
        </message>
        <message>
            <source>no score sheet was found: nothing names the rows of a card, or players with their totals</source>
            <comment>reason</comment>
            <translation>inget protokoll hittades: inget namnger ett protokolls rader, eller spelare med deras summor</translation>
        </message>
        <message>
            <source>no upper bonus</source>
            <translation>ingen övre bonus</translation>
        </message>
        <message>
            <source>no {suffix} file can be written; use .json for a game file, or .csv for a spreadsheet</source>
            <comment>reason</comment>
            <translation>ingen {suffix}-fil kan skrivas; använd .json för en partifil eller .csv för ett kalkylblad</translation>
        </message>
        <message>
            <source>not a game file: "{key}" is missing</source>
            <comment>reason</comment>
            <translation>ingen partifil: "{key}" saknas</translation>
        </message>
        <message>
            <source>not held</source>
            <translation>inte behållen</translation>
        </message>
        <message>
            <source>not marked</source>
            <translation>inte markerad</translation>
        </message>
        <message>
            <source>not under these rules</source>
            <translation>inte med de här reglerna</translation>
        </message>
        <message>
            <source>nothing can be held before the turn's first roll</source>
            <comment>reason</comment>
            <translation>inget kan behållas före omgångens första kast</translation>
        </message>
        <message>
            <source>nothing can be held or scored before the turn's first roll</source>
            <comment>reason</comment>
            <translation>inget kan behållas eller skrivas in före omgångens första kast</translation>
        </message>
        <message>
            <source>nothing is written out of turn while a roll lies on the table</source>
            <comment>reason</comment>
            <translation>inget skrivs in utanför turordningen medan ett kast ligger på bordet</translation>
        </message>
        <message>
            <source>on points, {ahead} to {behind}</source>
            <translation>på poäng, {ahead} mot {behind}</translation>
        </message>
        <message>
            <source>on {share} of full cards</source>
            <translation>i {share} av protokollen</translation>
        </message>
        <message>
            <source>only a person can join, and not in a challenge</source>
            <comment>reason</comment>
            <translation>bara en person kan gå med, och inte i en utmaning</translation>
        </message>
        <message>
            <source>only a seat with real dice may write points without rolls</source>
            <comment>reason</comment>
            <translation>bara en plats med riktiga tärningar får skriva in poäng utan kast</translation>
        </message>
        <message>
            <source>only points on paper can be written out of turn</source>
            <comment>reason</comment>
            <translation>bara poäng på papper kan skrivas in utanför turordningen</translation>
        </message>
        <message>
            <source>only the last turn of an unfinished game may lack a "row"</source>
            <comment>reason</comment>
            <translation>bara sista omgången i ett påbörjat parti får sakna "row"</translation>
        </message>
        <message>
            <source>open</source>
            <translation>ledig</translation>
        </message>
        <message>
            <source>open, would score {points}</source>
            <translation>ledig, skulle ge {points}</translation>
        </message>
        <message>
            <source>over {share}</source>
            <translation>över {share}</translation>
        </message>
        <message>
            <source>perfect play: {value}</source>
            <translation>perfekt spel: {value}</translation>
        </message>
        <message>
            <source>picked, would score {points}</source>
            <translation>vald, skulle ge {points}</translation>
        </message>
        <message>
            <source>real dice</source>
            <translation>riktiga tärningar</translation>
        </message>
        <message>
            <source>row</source>
            <comment>reason</comment>
            <translation>rad</translation>
        </message>
        <message>
            <source>rule set</source>
            <comment>reason</comment>
            <translation>regelverk</translation>
        </message>
        <message>
            <source>seat {number}</source>
            <comment>reason</comment>
            <translation>plats {number}</translation>
        </message>
        <message>
            <source>seat {seat} has no name</source>
            <comment>reason</comment>
            <translation>plats {seat} saknar namn</translation>
        </message>
        <message>
            <source>seat {seat} has no turn to play</source>
            <comment>reason</comment>
            <translation>plats {seat} har ingen omgång att spela</translation>
        </message>
        <message>
            <source>seat {seat}: only a person can use real dice, or leave</source>
            <comment>reason</comment>
            <translation>plats {seat}: bara en person kan använda riktiga tärningar eller lämna partiet</translation>
        </message>
        <message>
            <source>setting</source>
            <comment>reason</comment>
            <translation>inställning</translation>
        </message>
        <message>
            <source>stored already</source>
            <translation>redan sparat</translation>
        </message>
        <message>
            <source>tab {name}</source>
            <comment>reason</comment>
            <translation>flik {name}</translation>
        </message>
        <message>
            <source>tab {name}, {place}</source>
            <comment>reason</comment>
            <translation>flik {name}, {place}</translation>
        </message>
        <message>
            <source>that is the record itself; choose another name</source>
            <comment>reason</comment>
            <translation>det är själva arkivet; välj ett annat namn</translation>
        </message>
        <message>
            <source>that would make turn {turn} illegal: {why}</source>
            <comment>reason</comment>
            <translation>då skulle omgång {turn} bryta mot reglerna: {why}</translation>
        </message>
        <message>
            <source>the JSON ends too soon</source>
            <comment>reason</comment>
            <translation>JSON-texten tar slut för tidigt</translation>
        </message>
        <message>
            <source>the card has no name</source>
            <comment>reason</comment>
            <translation>protokollet saknar namn</translation>
        </message>
        <message>
            <source>the card is full, with no open row</source>
            <comment>reason</comment>
            <translation>protokollet är fullt och har ingen ledig rad</translation>
        </message>
        <message>
            <source>the cards of this game name different rules</source>
            <comment>reason</comment>
            <translation>protokollen i det här partiet anger olika regler</translation>
        </message>
        <message>
            <source>the challenge's code</source>
            <comment>reason</comment>
            <translation>utmaningens kod</translation>
        </message>
        <message>
            <source>the challenge's code gives {given} for roll {number}, not {dice}</source>
            <comment>reason</comment>
            <translation>utmaningens kod ger {given} för kast {number}, inte {dice}</translation>
        </message>
        <message>
            <source>the challenge's code is not readable text</source>
            <comment>reason</comment>
            <translation>utmaningens kod är inte läsbar text</translation>
        </message>
        <message>
            <source>the date {value} can be read in two ways; say at its heading whether the day comes first (d/m/y) or the month (m/d/y)</source>
            <comment>reason</comment>
            <translation>datumet {value} kan läsas på två sätt; ange i rubriken om dagen står först (d/m/y) eller månaden (m/d/y)</translation>
        </message>
        <message>
            <source>the day must be written like {day}, and be no later</source>
            <comment>reason</comment>
            <translation>dagen ska skrivas som {day} och får inte vara senare</translation>
        </message>
        <message>
            <source>the dice are at positions 0 to 4</source>
            <comment>reason</comment>
            <translation>tärningarna har positionerna 0 till 4</translation>
        </message>
        <message>
            <source>the file is read-only</source>
            <comment>reason</comment>
            <translation>filen är skrivskyddad</translation>
        </message>
        <message>
            <source>the game is over</source>
            <comment>reason</comment>
            <translation>partiet är slut</translation>
        </message>
        <message>
            <source>the headings {one} and {other} stand for the same thing</source>
            <comment>reason</comment>
            <translation>rubrikerna {one} och {other} står för samma sak</translation>
        </message>
        <message>
            <source>the joker rule bars {row}: these dice must go in {rows}</source>
            <comment>reason</comment>
            <translation>jokerregeln spärrar ”{row}”: tärningarna måste stå på {rows}</translation>
        </message>
        <message>
            <source>the line is cut short before its closing bracket</source>
            <comment>reason</comment>
            <translation>raden är avklippt före den avslutande hakparentesen</translation>
        </message>
        <message>
            <source>the line's rules</source>
            <comment>reason</comment>
            <translation>radens regler</translation>
        </message>
        <message>
            <source>the name {name!r} is not readable text</source>
            <comment>reason</comment>
            <translation>namnet {name!r} är inte läsbar text</translation>
        </message>
        <message>
            <source>the part in square brackets</source>
            <comment>reason</comment>
            <translation>delen inom hakparentes</translation>
        </message>
        <message>
            <source>the part in square brackets, which begins with [5K/, is missing</source>
            <comment>reason</comment>
            <translation>delen inom hakparentes, som börjar med [5K/, saknas</translation>
        </message>
        <message>
            <source>the roll {dice} lacks the held dice {held}</source>
            <comment>reason</comment>
            <translation>kastet {dice} saknar de behållna tärningarna {held}</translation>
        </message>
        <message>
            <source>the row {row} is already written</source>
            <comment>reason</comment>
            <translation>raden ”{row}” är redan ifylld</translation>
        </message>
        <message>
            <source>the rows are written in order, and {row} is next</source>
            <comment>reason</comment>
            <translation>raderna fylls i ordning, och nästa är ”{row}”</translation>
        </message>
        <message>
            <source>the rows give {points}, not {value}</source>
            <comment>reason</comment>
            <translation>raderna ger {points}, inte {value}</translation>
        </message>
        <message>
            <source>the square brackets must hold a code, the rules and a score</source>
            <comment>reason</comment>
            <translation>hakparentesen måste innehålla en kod, reglerna och en poäng</translation>
        </message>
        <message>
            <source>there is no format {number}</source>
            <comment>reason</comment>
            <translation>det finns inget format {number}</translation>
        </message>
        <message>
            <source>there must be one hold between each two rolls, but "rolls" has {rolls} and "holds" has {holds}</source>
            <comment>reason</comment>
            <translation>mellan varje två kast måste det stå vad som behölls, men "rolls" har {rolls} och "holds" har {holds}</translation>
        </message>
        <message>
            <source>these rules have no extra bonus</source>
            <comment>reason</comment>
            <translation>de här reglerna har ingen extrabonus</translation>
        </message>
        <message>
            <source>these rules have no row {row}</source>
            <comment>reason</comment>
            <translation>de här reglerna har ingen rad ”{row}”</translation>
        </message>
        <message>
            <source>these rules have the rows written in order, with no gap</source>
            <comment>reason</comment>
            <translation>med de här reglerna fylls raderna i ordning, utan luckor</translation>
        </message>
        <message>
            <source>they are damaged, or come from a later version</source>
            <comment>reason</comment>
            <translation>de är skadade, eller kommer från en senare version</translation>
        </message>
        <message>
            <source>three</source>
            <comment>reason</comment>
            <translation>tre</translation>
        </message>
        <message>
            <source>today</source>
            <translation>i dag</translation>
        </message>
        <message>
            <source>totals only</source>
            <translation>bara summor</translation>
        </message>
        <message>
            <source>twice in the file</source>
            <translation>två gånger i filen</translation>
        </message>
        <message>
            <source>two</source>
            <comment>reason</comment>
            <translation>två</translation>
        </message>
        <message>
            <source>two seats are named {name!r}</source>
            <comment>reason</comment>
            <translation>två platser heter {name!r}</translation>
        </message>
        <message>
            <source>under these rules a total is 0 to {most}, not {total}</source>
            <comment>reason</comment>
            <translation>med de här reglerna är en summa 0 till {most}, inte {total}</translation>
        </message>
        <message>
            <source>under {share}</source>
            <translation>under {share}</translation>
        </message>
        <message>
            <source>unfinished</source>
            <translation>påbörjat</translation>
        </message>
        <message>
            <source>unknown {what} {value}; use one of {known}</source>
            <comment>reason</comment>
            <translation>{what} {value} finns inte; använd något av {known}</translation>
        </message>
        <message>
            <source>unpacked, it is larger than the limit of 128 MiB</source>
            <comment>reason</comment>
            <translation>uppackad är den större än gränsen på 128 MiB</translation>
        </message>
        <message>
            <source>up to {score}</source>
            <translation>högst {score}</translation>
        </message>
        <message>
            <source>waits for its game</source>
            <translation>väntar på sitt parti</translation>
        </message>
        <message>
            <source>way to decide a match</source>
            <comment>reason</comment>
            <translation>sätt att avgöra en match</translation>
        </message>
        <message>
            <source>wins {chance}</source>
            <translation>vinstchans {chance}</translation>
        </message>
        <message>
            <source>with all five dice held there is nothing to roll</source>
            <comment>reason</comment>
            <translation>när alla fem tärningar behålls finns inget att kasta</translation>
        </message>
        <message>
            <source>with {row}</source>
            <translation>med ”{row}”</translation>
        </message>
        <message numerus="yes">
            <source>without %Ln bare total(s)</source>
            <translation>
                <numerusform>utom %Ln parti med bara slutsumma</numerusform>
                <numerusform>utom %Ln partier med bara slutsumma</numerusform>
            </translation>
        </message>
        <message>
            <source>without {row}</source>
            <translation>utan ”{row}”</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>ja</translation>
        </message>
        <message>
            <source>{cause} You can play on: your moves are kept in another folder meanwhile.</source>
            <translation>{cause} Du kan spela vidare: dina drag sparas i en annan mapp så länge.</translation>
        </message>
        <message>
            <source>{count} faces in a run</source>
            <translation>{count} valörer i följd</translation>
        </message>
        <message>
            <source>{count} or more {row} {odds}</source>
            <translation>minst {count} tärningar på ”{row}” {odds}</translation>
        </message>
        <message>
            <source>{count} times in 10</source>
            <translation>{count} gånger av 10</translation>
        </message>
        <message>
            <source>{dice} scores {points}</source>
            <translation>{dice} ger {points}</translation>
        </message>
        <message>
            <source>{dice}, and any die</source>
            <translation>{dice} och valfri tärning</translation>
        </message>
        <message>
            <source>{dice}, plus {points}</source>
            <translation>{dice}, plus {points}</translation>
        </message>
        <message>
            <source>{difference} compared with {rules}</source>
            <translation>{difference} jämfört med {rules}</translation>
        </message>
        <message>
            <source>{fault} It cannot be mended yet. {obstacle}</source>
            <translation>{fault} Det kan inte lagas än. {obstacle}</translation>
        </message>
        <message>
            <source>{file} exists already. Replace it?</source>
            <translation>{file} finns redan. Vill du ersätta filen?</translation>
        </message>
        <message>
            <source>{first} and {second} played equally well, but {first} was luckier.</source>
            <translation>{first} och {second} spelade lika bra, men {first} hade mer tur.</translation>
        </message>
        <message>
            <source>{first} and {second} were even in both play and luck.</source>
            <translation>{first} och {second} var jämna i både spel och tur.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was luckier too.</source>
            <translation>{first} spelade bättre än {second}, och hade dessutom mer tur.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was no luckier.</source>
            <translation>{first} spelade bättre än {second}, utan att ha mer tur.</translation>
        </message>
        <message>
            <source>{first} played better, but {second} was luckier.</source>
            <translation>{first} spelade bättre, men {second} hade mer tur.</translation>
        </message>
        <message>
            <source>{game}, turn {number}</source>
            <comment>reason</comment>
            <translation>{game}, omgång {number}</translation>
        </message>
        <message>
            <source>{grade}, between {weaker} and {stronger}</source>
            <translation>{grade}, mellan {weaker} och {stronger}</translation>
        </message>
        <message>
            <source>{grade}, level with {opponent}</source>
            <translation>{grade}, i nivå med {opponent}</translation>
        </message>
        <message>
            <source>{grade}, still behind {opponent}</source>
            <translation>{grade}, fortfarande efter {opponent}</translation>
        </message>
        <message>
            <source>{habit}. {remedy}</source>
            <translation>{habit}. {remedy}</translation>
        </message>
        <message>
            <source>{held} cannot be held: the dice show {dice}</source>
            <comment>reason</comment>
            <translation>{held} kan inte behållas: tärningarna visar {dice}</translation>
        </message>
        <message>
            <source>{key} is given twice, with different values</source>
            <comment>reason</comment>
            <translation>{key} anges två gånger, med olika värden</translation>
        </message>
        <message>
            <source>{losses} lost, {draws} drawn</source>
            <translation>{losses} förl., {draws} oavgj.</translation>
        </message>
        <message>
            <source>{move} cuts your chance of the upper bonus from {chance} to {other_chance}.</source>
            <translation>{move} minskar din chans till övre bonus från {chance} till {other_chance}.</translation>
        </message>
        <message>
            <source>{move} earns the upper bonus.</source>
            <translation>{move} ger övre bonus.</translation>
        </message>
        <message>
            <source>{move} ends your chance of the upper bonus.</source>
            <translation>{move} gör slut på din chans till övre bonus.</translation>
        </message>
        <message>
            <source>{move} gives up a sure {points} in {row}.</source>
            <translation>{move} offrar säkra {points} på ”{row}”.</translation>
        </message>
        <message>
            <source>{move} has the same odds as the lower dice, and adds up to more.</source>
            <translation>{move} har samma odds som de lägre tärningarna, och ger högre summa.</translation>
        </message>
        <message>
            <source>{move} helps the upper bonus: a chance of {chance}, where the other move has {other_chance}.</source>
            <translation>{move} hjälper övre bonus: {chance} chans, mot {other_chance} för det andra draget.</translation>
        </message>
        <message>
            <source>{move} is a free try at {row}: you keep {other_row} whatever comes.</source>
            <translation>{move} är ett gratisförsök på ”{row}”: du har kvar ”{other_row}” hur det än går.</translation>
        </message>
        <message>
            <source>{move} is as good, or very nearly.</source>
            <translation>{move} är lika bra, eller nästan.</translation>
        </message>
        <message>
            <source>{move} is not the best for points, but it wins most often: {chance}.</source>
            <translation>{move} ger inte flest poäng, men vinner oftast: {chance}.</translation>
        </message>
        <message>
            <source>{move} is too little for the upper bonus: its chance drops from {chance} to {other_chance}.</source>
            <translation>{move} är för lite för övre bonus: chansen sjunker från {chance} till {other_chance}.</translation>
        </message>
        <message>
            <source>{move} makes {row} {odds}. The other move makes it {other_odds}.</source>
            <translation>{move} ger ”{row}” {odds}. Det andra draget lyckas {other_odds}.</translation>
        </message>
        <message>
            <source>{move} throws away {dice}.</source>
            <translation>{move} offrar {dice}.</translation>
        </message>
        <message>
            <source>{move} wins {chance}.</source>
            <translation>{move} vinner i {chance} av fallen.</translation>
        </message>
        <message>
            <source>{name!r} cannot have joined after {turns} turns</source>
            <comment>reason</comment>
            <translation>{name!r} kan inte ha gått med efter {turns} omgångar</translation>
        </message>
        <message>
            <source>{name!r} left after {after} rows, but wrote {rows}</source>
            <comment>reason</comment>
            <translation>{name!r} lämnade efter {after} rader, men skrev in {rows}</translation>
        </message>
        <message>
            <source>{names} drew with {points}.</source>
            <translation>{names} spelade oavgjort på {points}.</translation>
        </message>
        <message>
            <source>{names} finished with {points}.</source>
            <translation>{names} slutade på {points}.</translation>
        </message>
        <message>
            <source>{names} won with {points}.</source>
            <translation>{names} vann på {points}.</translation>
        </message>
        <message>
            <source>{name} (left)</source>
            <translation>{name} (lämnade)</translation>
        </message>
        <message>
            <source>{name} against {rival} so far: {outcomes}.</source>
            <translation>{name} mot {rival} hittills: {outcomes}.</translation>
        </message>
        <message>
            <source>{name} already has a card in game {label}</source>
            <comment>reason</comment>
            <translation>{name} har redan ett protokoll i parti {label}</translation>
        </message>
        <message>
            <source>{name} averaged {average} a row. {comment}</source>
            <translation>{name} fick i snitt {average} per rad. {comment}</translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes the match with %Ln point(s).</source>
            <translation>
                <numerusform>{name} avslutar matchen med %Ln poäng.</numerusform>
                <numerusform>{name} avslutar matchen med %Ln poäng.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes with %Ln point(s).</source>
            <translation>
                <numerusform>{name} slutar på %Ln poäng.</numerusform>
                <numerusform>{name} slutar på %Ln poäng.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} goes for {row}.</source>
            <translation>{name} satsar på ”{row}”.</translation>
        </message>
        <message>
            <source>{name} had help, so this game sets no score to beat.</source>
            <translation>{name} fick hjälp, så partiet sätter inget rekord.</translation>
        </message>
        <message>
            <source>{name} has games under these rules, but the filters hide them all.</source>
            <translation>{name} har partier med de här reglerna, men filtren döljer alla.</translation>
        </message>
        <message>
            <source>{name} has joined, and catches up first.</source>
            <translation>{name} har gått med, och spelar först ikapp.</translation>
        </message>
        <message>
            <source>{name} has left. {computer} ({level}) plays the card.</source>
            <translation>{name} har lämnat partiet. {computer} ({level}) tar över.</translation>
        </message>
        <message>
            <source>{name} has scored</source>
            <translation>{name} har skrivit in</translation>
        </message>
        <message>
            <source>{name} has shared a game with everyone else, and so is none of them.</source>
            <translation>{name} har spelat med alla de andra, och är alltså ingen av dem.</translation>
        </message>
        <message>
            <source>{name} is correcting a roll.</source>
            <translation>{name} rättar ett kast.</translation>
        </message>
        <message>
            <source>{name} is playing.</source>
            <translation>{name} spelar.</translation>
        </message>
        <message>
            <source>{name} is the same person as:</source>
            <translation>{name} är samma person som:</translation>
        </message>
        <message>
            <source>{name} is working out the odds: {percent}</source>
            <translation>{name} räknar på oddsen: {percent}</translation>
        </message>
        <message>
            <source>{name} keeps no dice.</source>
            <translation>{name} behåller ingen tärning.</translation>
        </message>
        <message>
            <source>{name} keeps {dice}.</source>
            <translation>{name} behåller {dice}.</translation>
        </message>
        <message>
            <source>{name} leads by {points}</source>
            <translation>{name} leder med {points}</translation>
        </message>
        <message numerus="yes">
            <source>{name} left after %Ln row(s). That card’s figures include the computer’s turns.</source>
            <translation>
                <numerusform>{name} lämnade efter %Ln rad. Protokollets siffror omfattar datorns omgångar.</numerusform>
                <numerusform>{name} lämnade efter %Ln rader. Protokollets siffror omfattar datorns omgångar.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} now has a score to beat under these rules: {total}.</source>
            <translation>{name} har nu ett rekord att slå med de här reglerna: {total}.</translation>
        </message>
        <message>
            <source>{name} put their card down.</source>
            <translation>{name} lade ned sitt protokoll.</translation>
        </message>
        <message>
            <source>{name} rolled {dice}.</source>
            <translation>{name} fick {dice}.</translation>
        </message>
        <message>
            <source>{name} rolls in a moment. Until then, the row can be taken back.</source>
            <translation>{name} kastar strax. Till dess kan raden tas tillbaka.</translation>
        </message>
        <message>
            <source>{name} took back {score}.</source>
            <translation>{name} tog tillbaka {score}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}, for a total of {total}.</source>
            <translation>{name} tog {points} på ”{row}” och har nu {total}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}.</source>
            <translation>{name} tog {points} på ”{row}”.</translation>
        </message>
        <message>
            <source>{name} was the favourite from round {round} on.</source>
            <translation>Från runda {round} hade {name} bäst chans.</translation>
        </message>
        <message>
            <source>{name} wins the match on points!</source>
            <translation>{name} vinner matchen på poäng!</translation>
        </message>
        <message>
            <source>{name} wins the match!</source>
            <translation>{name} vinner matchen!</translation>
        </message>
        <message numerus="yes">
            <source>{name} wins with %Ln point(s)!</source>
            <translation>
                <numerusform>{name} vinner med %Ln poäng!</numerusform>
                <numerusform>{name} vinner med %Ln poäng!</numerusform>
            </translation>
        </message>
        <message>
            <source>{name}, best of {games}.</source>
            <translation>{name}, bäst av {games}.</translation>
        </message>
        <message>
            <source>{name}, first game.</source>
            <translation>{name}, första partiet.</translation>
        </message>
        <message>
            <source>{name}, no. {place} of {games}.</source>
            <translation>{name}, nr {place} av {games}.</translation>
        </message>
        <message>
            <source>{name}, roll {roll} of {rolls}</source>
            <translation>{name}, kast {roll} av {rolls}</translation>
        </message>
        <message>
            <source>{name}: {wins}, {points}</source>
            <translation>{name}: {wins}, {points}</translation>
        </message>
        <message>
            <source>{name}: “{remark}”</source>
            <translation>{name}: ”{remark}”</translation>
        </message>
        <message>
            <source>{name}’s difficulty</source>
            <translation>Nivå för {name}</translation>
        </message>
        <message>
            <source>{name}’s turn</source>
            <translation>{name} spelar</translation>
        </message>
        <message>
            <source>{needs}. {pays}.
Example: {example}.</source>
            <translation>{needs}. {pays}.
Exempel: {example}.</translation>
        </message>
        <message>
            <source>{number}%</source>
            <translation>{number} %</translation>
        </message>
        <message>
            <source>{old} and {new} have played in the same game, so they cannot be merged.</source>
            <translation>{old} och {new} har spelat i samma parti, så de kan inte slås ihop.</translation>
        </message>
        <message>
            <source>{one} or {other}</source>
            <comment>reason</comment>
            <translation>{one} eller {other}</translation>
        </message>
        <message>
            <source>{others} and {last}</source>
            <translation>{others} och {last}</translation>
        </message>
        <message>
            <source>{place}, under {heading}</source>
            <comment>reason</comment>
            <translation>{place}, under {heading}</translation>
        </message>
        <message>
            <source>{place}: {reason}</source>
            <comment>reason</comment>
            <translation>{place}: {reason}</translation>
        </message>
        <message>
            <source>{points} in {row}</source>
            <translation>{points} på ”{row}”</translation>
        </message>
        <message>
            <source>{points} in {row} with the extra bonus</source>
            <translation>{points} på ”{row}” med extrabonus</translation>
        </message>
        <message>
            <source>{points} points</source>
            <translation>{points} poäng</translation>
        </message>
        <message>
            <source>{points} points on average</source>
            <translation>{points} poäng i snitt</translation>
        </message>
        <message>
            <source>{points} short of your friend’s {score}</source>
            <translation>{points} under din väns {score}</translation>
        </message>
        <message>
            <source>{reason} ({place})</source>
            <comment>reason</comment>
            <translation>{reason} ({place})</translation>
        </message>
        <message>
            <source>{reason}; not in use: {headings}</source>
            <comment>reason</comment>
            <translation>{reason}; används inte: {headings}</translation>
        </message>
        <message>
            <source>{right} of {count} right</source>
            <translation>{right} av {count} rätt</translation>
        </message>
        <message>
            <source>{row} can wait: any later turn that goes for it makes it {odds}.</source>
            <translation>”{row}” kan vänta: en senare omgång som satsar på raden lyckas {odds}.</translation>
        </message>
        <message>
            <source>{row} changed</source>
            <translation>”{row}” har ändrats</translation>
        </message>
        <message>
            <source>{row} claims the extra bonus, which needs points in Five of a Kind first. Correct {row} before this.</source>
            <translation>”{row}” har extrabonus, som först kräver poäng på Femtal. Rätta ”{row}” först.</translation>
        </message>
        <message>
            <source>{row} for {name}</source>
            <translation>”{row}” för {name}</translation>
        </message>
        <message>
            <source>{row} is filled, so collect for {other_row}, which is open.</source>
            <translation>Raden ”{row}” är ifylld, så samla till ”{other_row}”, som är ledig.</translation>
        </message>
        <message>
            <source>{row} pays only {points} now. A turn that goes for it averages {other_points}.</source>
            <translation>”{row}” ger bara {points} nu. En omgång som satsar på raden ger i snitt {other_points}.</translation>
        </message>
        <message>
            <source>{row} pays {points}</source>
            <translation>”{row}” ger {points}</translation>
        </message>
        <message numerus="yes">
            <source>{row} would get %Ln point(s).</source>
            <translation>
                <numerusform>”{row}” skulle ge %Ln poäng.</numerusform>
                <numerusform>”{row}” skulle ge %Ln poäng.</numerusform>
            </translation>
        </message>
        <message>
            <source>{row} {odds}</source>
            <translation>”{row}” {odds}</translation>
        </message>
        <message>
            <source>{scores} · round {round}</source>
            <translation>{scores} · runda {round}</translation>
        </message>
        <message>
            <source>{score} or more</source>
            <translation>minst {score}</translation>
        </message>
        <message>
            <source>{text!r} is not a list of faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>{text!r} är ingen lista med valörer från 1 till 6</translation>
        </message>
        <message>
            <source>{value} is not a date such as 2026-03-01</source>
            <comment>reason</comment>
            <translation>{value} är inget datum som 2026-03-01</translation>
        </message>
        <message>
            <source>{value} is not a number of points</source>
            <comment>reason</comment>
            <translation>{value} är inget poängtal</translation>
        </message>
        <message>
            <source>{value} per full card</source>
            <translation>{value} per fullt protokoll</translation>
        </message>
        <message>
            <source>{what} is longer than the limit of 10,000 characters</source>
            <comment>reason</comment>
            <translation>{what} överskrider gränsen på 10 000 tecken</translation>
        </message>
        <message>
            <source>{what} must be a JSON object, not {value}</source>
            <comment>reason</comment>
            <translation>{what} måste vara ett JSON-objekt, inte {value}</translation>
        </message>
    </context>
</TS>
