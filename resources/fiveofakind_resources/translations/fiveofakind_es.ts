<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
    <extra-origin>Machine translation. No native speaker has checked it.</extra-origin>
    <context>
        <name>fiveofakind</name>
        <message>
            <source>"in_order" allows no "joker"</source>
            <comment>reason</comment>
            <translation>"in_order" no admite "joker"</translation>
        </message>
        <message>
            <source>"pays" must be a number, all or matched, not {value}</source>
            <comment>reason</comment>
            <translation>"pays" debe ser un número, all o matched, no {value}</translation>
        </message>
        <message>
            <source>"{key}" is empty</source>
            <comment>reason</comment>
            <translation>"{key}" está vacío</translation>
        </message>
        <message>
            <source>"{key}" is missing</source>
            <comment>reason</comment>
            <translation>falta "{key}"</translation>
        </message>
        <message>
            <source>"{key}" is {value}, not an ISO 8601 time such as 2026-03-01T19:04:00Z</source>
            <comment>reason</comment>
            <translation>"{key}" es {value}, no una hora ISO 8601 como 2026-03-01T19:04:00Z</translation>
        </message>
        <message>
            <source>"{key}" must be a list, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" debe ser una lista, no {value}</translation>
        </message>
        <message>
            <source>"{key}" must be text, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" debe ser texto, no {value}</translation>
        </message>
        <message>
            <source>"{key}" must be true or false, not {value}</source>
            <comment>reason</comment>
            <translation>"{key}" debe ser true o false, no {value}</translation>
        </message>
        <message>
            <source>"{setting}" must be {least} to {most}, not {value}</source>
            <comment>reason</comment>
            <translation>"{setting}" debe estar entre {least} y {most}, no {value}</translation>
        </message>
        <message>
            <source>"{what}" has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>"{what}" supera el límite de 400 cifras</translation>
        </message>
        <message>
            <source>"{what}" must be a whole number, not {value}</source>
            <comment>reason</comment>
            <translation>"{what}" debe ser un número entero, no {value}</translation>
        </message>
        <message numerus="yes">
            <source>%Ln changed</source>
            <translation>
                <numerusform>%Ln cambiada</numerusform>
                <numerusform>%Ln cambiadas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) played</source>
            <translation>
                <numerusform>%Ln día jugado</numerusform>
                <numerusform>%Ln días jugados</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln day(s) running</source>
            <translation>
                <numerusform>%Ln día seguido</numerusform>
                <numerusform>%Ln días seguidos</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln defeat(s)</source>
            <translation>
                <numerusform>%Ln derrota</numerusform>
                <numerusform>%Ln derrotas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln draw(s)</source>
            <translation>
                <numerusform>%Ln empate</numerusform>
                <numerusform>%Ln empates</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln fault(s)</source>
            <translation>
                <numerusform>%Ln error</numerusform>
                <numerusform>%Ln errores</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln full card(s)</source>
            <translation>
                <numerusform>%Ln hoja completa</numerusform>
                <numerusform>%Ln hojas completas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s)</source>
            <translation>
                <numerusform>%Ln partida</numerusform>
                <numerusform>%Ln partidas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln game(s) had two different copies. The one that gave way is in Removed Games:</source>
            <translation>
                <numerusform>%Ln partida tenía dos copias distintas. La que cedió está en Partidas retiradas:</numerusform>
                <numerusform>%Ln partidas tenían dos copias distintas. Las que cedieron están en Partidas retiradas:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln missed problem(s) will come back, from tomorrow on.</source>
            <translation>
                <numerusform>%Ln problema fallado volverá a partir de mañana.</numerusform>
                <numerusform>%Ln problemas fallados volverán a partir de mañana.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more change(s)</source>
            <translation>
                <numerusform>%Ln cambio más</numerusform>
                <numerusform>%Ln cambios más</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln more game(s) could be rescued.</source>
            <translation>
                <numerusform>Se ha podido rescatar %Ln partida más.</numerusform>
                <numerusform>Se han podido rescatar %Ln partidas más.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln new game(s)</source>
            <translation>
                <numerusform>%Ln partida nueva</numerusform>
                <numerusform>%Ln partidas nuevas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln opponent(s)</source>
            <translation>
                <numerusform>%Ln rival</numerusform>
                <numerusform>%Ln rivales</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln player(s)</source>
            <translation>
                <numerusform>%Ln jugador</numerusform>
                <numerusform>%Ln jugadores</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln point(s)</source>
            <translation>
                <numerusform>%Ln punto</numerusform>
                <numerusform>%Ln puntos</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s)</source>
            <translation>
                <numerusform>%Ln tirada</numerusform>
                <numerusform>%Ln tiradas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) a turn</source>
            <translation>
                <numerusform>%Ln tirada por turno</numerusform>
                <numerusform>%Ln tiradas por turno</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln roll(s) left</source>
            <translation>
                <numerusform>Queda %Ln tirada</numerusform>
                <numerusform>Quedan %Ln tiradas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored already</source>
            <translation>
                <numerusform>%Ln ya guardada</numerusform>
                <numerusform>%Ln ya guardadas</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln stored game(s) cannot be replayed and will be left out of statistics and exports. The moves are kept in {path}</source>
            <translation>
                <numerusform>%Ln partida guardada no se puede reproducir y quedará fuera de las estadísticas y las exportaciones. Las jugadas se conservan en {path}</numerusform>
                <numerusform>%Ln partidas guardadas no se pueden reproducir y quedarán fuera de las estadísticas y las exportaciones. Las jugadas se conservan en {path}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln to go</source>
            <translation>
                <numerusform>falta %Ln</numerusform>
                <numerusform>faltan %Ln</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln will be skipped</source>
            <translation>
                <numerusform>%Ln se omitirá</numerusform>
                <numerusform>%Ln se omitirán</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln win(s)</source>
            <translation>
                <numerusform>%Ln victoria</numerusform>
                <numerusform>%Ln victorias</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>%Ln won</source>
            <translation>
                <numerusform>%Ln ganado</numerusform>
                <numerusform>%Ln ganados</numerusform>
            </translation>
        </message>
        <message>
            <source>&amp;Abandon It</source>
            <translation>&amp;Abandonarla</translation>
        </message>
        <message>
            <source>&amp;About Five of a Kind</source>
            <translation>&amp;Acerca de Five of a Kind</translation>
        </message>
        <message>
            <source>&amp;Actual Size</source>
            <translation>&amp;Tamaño real</translation>
        </message>
        <message>
            <source>&amp;Analysis Board</source>
            <translation>Ta&amp;blero de análisis</translation>
        </message>
        <message>
            <source>&amp;Animation:</source>
            <translation>&amp;Animación:</translation>
        </message>
        <message>
            <source>&amp;Back to the Set-Up</source>
            <translation>&amp;Volver a la posición</translation>
        </message>
        <message>
            <source>&amp;Bring Back</source>
            <translation>Re&amp;cuperar</translation>
        </message>
        <message>
            <source>&amp;Carry On</source>
            <translation>&amp;Continuar</translation>
        </message>
        <message>
            <source>&amp;Coach</source>
            <translation>&amp;Entrenador</translation>
        </message>
        <message>
            <source>&amp;Continue It</source>
            <translation>&amp;Continuarla</translation>
        </message>
        <message>
            <source>&amp;Delete</source>
            <translation>&amp;Eliminar</translation>
        </message>
        <message>
            <source>&amp;Discard</source>
            <translation>&amp;Descartar</translation>
        </message>
        <message>
            <source>&amp;Empty the Card</source>
            <translation>Va&amp;ciar la hoja</translation>
        </message>
        <message>
            <source>&amp;Enter a Result…</source>
            <translation>Anotar un &amp;resultado…</translation>
        </message>
        <message>
            <source>&amp;Export Games…</source>
            <translation>&amp;Exportar partidas…</translation>
        </message>
        <message>
            <source>&amp;Export…</source>
            <translation>&amp;Exportar…</translation>
        </message>
        <message>
            <source>&amp;Full Screen</source>
            <translation>&amp;Pantalla completa</translation>
        </message>
        <message>
            <source>&amp;Game</source>
            <translation>&amp;Juego</translation>
        </message>
        <message>
            <source>&amp;Help</source>
            <translation>A&amp;yuda</translation>
        </message>
        <message>
            <source>&amp;Hide</source>
            <translation>&amp;Ocultar</translation>
        </message>
        <message>
            <source>&amp;Hint</source>
            <translation>&amp;Pista</translation>
        </message>
        <message>
            <source>&amp;Import</source>
            <translation>&amp;Importar</translation>
        </message>
        <message>
            <source>&amp;Import, Export and Backups…</source>
            <translation>&amp;Importar, exportar y copias de seguridad…</translation>
        </message>
        <message>
            <source>&amp;Import…</source>
            <translation>&amp;Importar…</translation>
        </message>
        <message>
            <source>&amp;Join</source>
            <translation>&amp;Unirse</translation>
        </message>
        <message>
            <source>&amp;Join the Game…</source>
            <translation>&amp;Unirse a la partida…</translation>
        </message>
        <message>
            <source>&amp;Language:</source>
            <translation>&amp;Idioma:</translation>
        </message>
        <message>
            <source>&amp;Leave</source>
            <translation>&amp;Dejar</translation>
        </message>
        <message>
            <source>&amp;Leave Deleted</source>
            <translation>&amp;Dejar eliminadas</translation>
        </message>
        <message>
            <source>&amp;Leave the Game…</source>
            <translation>De&amp;jar la partida…</translation>
        </message>
        <message>
            <source>&amp;Licence of:</source>
            <translation>&amp;Licencia de:</translation>
        </message>
        <message>
            <source>&amp;Mend the Result…</source>
            <translation>&amp;Corregir el resultado…</translation>
        </message>
        <message>
            <source>&amp;Merge</source>
            <translation>&amp;Unir</translation>
        </message>
        <message>
            <source>&amp;Merge…</source>
            <translation>&amp;Unir…</translation>
        </message>
        <message>
            <source>&amp;Mute</source>
            <translation>&amp;Silenciar</translation>
        </message>
        <message>
            <source>&amp;New Game…</source>
            <translation>&amp;Nueva partida…</translation>
        </message>
        <message>
            <source>&amp;New Person…</source>
            <translation>&amp;Nueva persona…</translation>
        </message>
        <message>
            <source>&amp;Next Mistake</source>
            <translation>Error &amp;siguiente</translation>
        </message>
        <message>
            <source>&amp;No</source>
            <translation>&amp;No</translation>
        </message>
        <message>
            <source>&amp;No, Quit</source>
            <translation>&amp;No, salir</translation>
        </message>
        <message>
            <source>&amp;People…</source>
            <translation>&amp;Personas…</translation>
        </message>
        <message>
            <source>&amp;Play On from Here</source>
            <translation>&amp;Seguir desde aquí</translation>
        </message>
        <message>
            <source>&amp;Players</source>
            <translation>Ju&amp;gadores</translation>
        </message>
        <message>
            <source>&amp;Points to let pass:</source>
            <translation>Tolerancia en &amp;puntos:</translation>
        </message>
        <message>
            <source>&amp;Practice</source>
            <translation>&amp;Entrenamiento</translation>
        </message>
        <message>
            <source>&amp;Preferences…</source>
            <translation>&amp;Preferencias…</translation>
        </message>
        <message>
            <source>&amp;Previous Mistake</source>
            <translation>Error &amp;anterior</translation>
        </message>
        <message>
            <source>&amp;Put It Aside</source>
            <translation>A&amp;partarla</translation>
        </message>
        <message>
            <source>&amp;Quit</source>
            <translation>&amp;Salir</translation>
        </message>
        <message>
            <source>&amp;Quit Anyway</source>
            <translation>&amp;Salir de todos modos</translation>
        </message>
        <message>
            <source>&amp;Remove</source>
            <translation>&amp;Quitar</translation>
        </message>
        <message>
            <source>&amp;Replace</source>
            <translation>&amp;Reemplazar</translation>
        </message>
        <message>
            <source>&amp;Restore</source>
            <translation>&amp;Restaurar</translation>
        </message>
        <message>
            <source>&amp;Review This Game</source>
            <translation>&amp;Analizar esta partida</translation>
        </message>
        <message>
            <source>&amp;Roll</source>
            <translation>&amp;Tirar</translation>
        </message>
        <message>
            <source>&amp;Rules and Keys</source>
            <translation>&amp;Reglas y teclas</translation>
        </message>
        <message>
            <source>&amp;Rules:</source>
            <translation>&amp;Reglas:</translation>
        </message>
        <message>
            <source>&amp;Save</source>
            <translation>&amp;Guardar</translation>
        </message>
        <message>
            <source>&amp;Show</source>
            <translation>&amp;Mostrar</translation>
        </message>
        <message>
            <source>&amp;Statistics</source>
            <translation>Esta&amp;dísticas</translation>
        </message>
        <message>
            <source>&amp;Table:</source>
            <translation>&amp;Mesa:</translation>
        </message>
        <message>
            <source>&amp;Tutor</source>
            <translation>&amp;Tutor</translation>
        </message>
        <message>
            <source>&amp;View</source>
            <translation>&amp;Ver</translation>
        </message>
        <message>
            <source>&amp;Who Played, and When…</source>
            <translation>&amp;Quién jugó y cuándo…</translation>
        </message>
        <message>
            <source>&amp;Yes</source>
            <translation>&amp;Sí</translation>
        </message>
        <message>
            <source>&amp;Yes, Abandon It</source>
            <translation>&amp;Sí, abandonarla</translation>
        </message>
        <message>
            <source>&amp;Yes, Roll</source>
            <translation>&amp;Sí, tirar</translation>
        </message>
        <message>
            <source>&amp;Yes, Write 0</source>
            <translation>&amp;Sí, anotar 0</translation>
        </message>
        <message>
            <source>1 time in {count}</source>
            <translation>1 vez de cada {count}</translation>
        </message>
        <message>
            <source>1 to 5</source>
            <translation>1 a 5</translation>
        </message>
        <message>
            <source>1 to 6</source>
            <translation>1 a 6</translation>
        </message>
        <message>
            <source>1990</source>
            <translation>1990</translation>
        </message>
        <message>
            <source>A blank pad</source>
            <translation>Un bloc en blanco</translation>
        </message>
        <message>
            <source>A calculator. Watches your card and plays to win.</source>
            <translation>Calculador. Vigila tu hoja y juega para ganar.</translation>
        </message>
        <message>
            <source>A change of language waits for the next start.
Translations are made by machine.</source>
            <translation>El idioma cambia al volver a abrir el juego.
Las traducciones son automáticas.</translation>
        </message>
        <message>
            <source>A change of table waits for the next turn.</source>
            <translation>La mesa cambia en el siguiente turno.</translation>
        </message>
        <message>
            <source>A chart. The arrow keys read its values.</source>
            <translation>Un gráfico. Las flechas recorren sus valores.</translation>
        </message>
        <message>
            <source>A computer’s row cannot be taken back.</source>
            <translation>La anotación de una máquina no se puede retirar.</translation>
        </message>
        <message numerus="yes">
            <source>A draw: {name} have %Ln point(s) each.</source>
            <translation>
                <numerusform>{name} empatan con %Ln punto.</numerusform>
                <numerusform>{name} empatan con %Ln puntos.</numerusform>
            </translation>
        </message>
        <message>
            <source>A fair day’s work.</source>
            <translation>Una buena jornada.</translation>
        </message>
        <message>
            <source>A fair die</source>
            <translation>Un dado justo</translation>
        </message>
        <message>
            <source>A few minutes to play better</source>
            <translation>Unos minutos para jugar mejor</translation>
        </message>
        <message>
            <source>A free dice game under the MIT licence, made with Qt {version}. It works offline.
The 1990 table follows “5 of a Kind” by Erin Monaco.
All languages but English are machine translations.</source>
            <translation>Un juego de dados libre, con licencia MIT, hecho con Qt {version}. Funciona sin conexión.
La mesa de 1990 sigue a «5 of a Kind», de Erin Monaco.
Todos los idiomas salvo el inglés son traducciones automáticas.</translation>
        </message>
        <message>
            <source>A gambler. Chases the big rolls.</source>
            <translation>Un apostador. Persigue las grandes tiradas.</translation>
        </message>
        <message>
            <source>A game is in progress. Put it aside to continue later, or abandon it?</source>
            <translation>Hay una partida en curso. ¿Quieres apartarla para continuar más tarde, o abandonarla?</translation>
        </message>
        <message>
            <source>A joker needs the row Five of a Kind.</source>
            <translation>El comodín necesita la casilla Cinco iguales.</translation>
        </message>
        <message numerus="yes">
            <source>A match of %Ln game(s)</source>
            <translation>
                <numerusform>Un encuentro de %Ln partida</numerusform>
                <numerusform>Un encuentro de %Ln partidas</numerusform>
            </translation>
        </message>
        <message>
            <source>A mix of problems</source>
            <translation>Problemas variados</translation>
        </message>
        <message>
            <source>A name that is changed here changes in this game alone.</source>
            <translation>Un nombre que cambies aquí solo cambia en esta partida.</translation>
        </message>
        <message>
            <source>A new best for {name}. The old one was {best}.</source>
            <translation>Nueva mejor marca de {name}. La anterior era {best}.</translation>
        </message>
        <message>
            <source>A new best score for {name}!</source>
            <translation>¡Nuevo récord de {name}!</translation>
        </message>
        <message>
            <source>A new name keeps all games and statistics.</source>
            <translation>Un nombre nuevo conserva todas las partidas y estadísticas.</translation>
        </message>
        <message>
            <source>A new position</source>
            <translation>Una posición nueva</translation>
        </message>
        <message>
            <source>A par is the price of using up a row, not its average.</source>
            <translation>La referencia es el precio de gastar una casilla, no su promedio.</translation>
        </message>
        <message>
            <source>A round figure, at least.</source>
            <translation>Al menos es un número redondo.</translation>
        </message>
        <message>
            <source>A row can be taken back only until the next roll.</source>
            <translation>Una anotación solo se puede retirar hasta la siguiente tirada.</translation>
        </message>
        <message>
            <source>A row cannot be taken back once someone has joined.</source>
            <translation>Una casilla no se puede deshacer cuando alguien se ha unido.</translation>
        </message>
        <message>
            <source>A sample of one.</source>
            <translation>Una muestra de un solo caso.</translation>
        </message>
        <message>
            <source>A second table for one or two players, in the style of 1990. It comes with the 1990 rules, and Preferences can choose it for the others.</source>
            <translation>Una segunda mesa para uno o dos jugadores, al estilo de 1990. Viene con las reglas de 1990, y en Preferencias puedes elegirla para las demás.</translation>
        </message>
        <message>
            <source>A single game</source>
            <translation>Una sola partida</translation>
        </message>
        <message>
            <source>A small correction.</source>
            <translation>Un pequeño ajuste.</translation>
        </message>
        <message>
            <source>A spreadsheet has the points alone. Only a game file keeps the dice.</source>
            <translation>Una hoja de cálculo solo tiene los puntos. Solo un archivo de partidas conserva los dados.</translation>
        </message>
        <message>
            <source>A star marks a win. You can play a missed day later, and your run goes on.</source>
            <translation>Una estrella marca una victoria. Puedes jugar más tarde un día que te falte, y tu racha sigue.</translation>
        </message>
        <message>
            <source>A sum is wrong, and the rows stand</source>
            <comment>reason</comment>
            <translation>Una suma está mal, y valen las casillas</translation>
        </message>
        <message numerus="yes">
            <source>A trend takes %Ln more game(s).</source>
            <translation>
                <numerusform>Falta %Ln partida para ver una tendencia.</numerusform>
                <numerusform>Faltan %Ln partidas para ver una tendencia.</numerusform>
            </translation>
        </message>
        <message>
            <source>A turn</source>
            <translation>Un turno</translation>
        </message>
        <message>
            <source>A turn has only four rolls. Now pick a row to score.</source>
            <translation>Un turno solo tiene cuatro tiradas. Elige ahora una casilla.</translation>
        </message>
        <message>
            <source>A turn has only three rolls. Now pick a row to score.</source>
            <translation>Un turno solo tiene tres tiradas. Ahora elige una casilla.</translation>
        </message>
        <message>
            <source>A turn has only two rolls. Now pick a row to score.</source>
            <translation>Un turno solo tiene dos tiradas. Elige ahora una casilla.</translation>
        </message>
        <message>
            <source>A write-off, not a mistake.</source>
            <translation>Una amortización, no un error.</translation>
        </message>
        <message>
            <source>A zero in the wrong row</source>
            <translation>Un cero en mala casilla</translation>
        </message>
        <message>
            <source>A zero in {row}</source>
            <translation>Cero en «{row}»</translation>
        </message>
        <message>
            <source>A&amp;ccount</source>
            <translation>&amp;Balance</translation>
        </message>
        <message>
            <source>Abandon</source>
            <translation>Abandonar</translation>
        </message>
        <message>
            <source>Abandon this game and restart with the same players?</source>
            <translation>¿Abandonar esta partida y reiniciar con los mismos jugadores?</translation>
        </message>
        <message>
            <source>Abandon this game and restart? The dice will be the same, so it will count as assisted.</source>
            <translation>¿Abandonar esta partida y reiniciar? Los dados serán los mismos, así que contará como «con ayuda».</translation>
        </message>
        <message>
            <source>Abandon this game? It cannot be continued afterwards.</source>
            <translation>¿Abandonar esta partida? Después no se podrá continuar.</translation>
        </message>
        <message>
            <source>Abandon this match? Its finished games stay in the statistics.</source>
            <translation>¿Abandonar este encuentro? Sus partidas terminadas quedan en las estadísticas.</translation>
        </message>
        <message>
            <source>Abandoned</source>
            <translation>Abandonada</translation>
        </message>
        <message>
            <source>Abandoned. Another try counts as assisted.</source>
            <translation>Abandonada. Otro intento cuenta como «con ayuda».</translation>
        </message>
        <message numerus="yes">
            <source>Abandoning ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Abandonar pone fin a la racha de {name}: %Ln victoria.</numerusform>
                <numerusform>Abandonar pone fin a la racha de {name}: %Ln victorias.</numerusform>
            </translation>
        </message>
        <message>
            <source>About Five of a Kind</source>
            <translation>Acerca de Five of a Kind</translation>
        </message>
        <message>
            <source>About this game</source>
            <translation>Sobre esta partida</translation>
        </message>
        <message>
            <source>Action</source>
            <translation>Acción</translation>
        </message>
        <message>
            <source>Add</source>
            <translation>Añadir</translation>
        </message>
        <message>
            <source>Adds games from a game file, a backup or old score sheets.</source>
            <translation>Añade partidas de un archivo de partidas, una copia de seguridad u hojas antiguas.</translation>
        </message>
        <message>
            <source>Advanced</source>
            <translation>Avanzado</translation>
        </message>
        <message numerus="yes">
            <source>After %Ln game(s)</source>
            <translation>
                <numerusform>Tras %Ln partida</numerusform>
                <numerusform>Tras %Ln partidas</numerusform>
            </translation>
        </message>
        <message>
            <source>All files</source>
            <translation>Todos los archivos</translation>
        </message>
        <message>
            <source>All five alike</source>
            <translation>Los cinco iguales</translation>
        </message>
        <message>
            <source>All five dice</source>
            <translation>Los cinco dados</translation>
        </message>
        <message>
            <source>All five dice are held. Let one go, or pick a row to score.</source>
            <translation>Tienes los cinco dados retenidos. Suelta uno o elige una casilla.</translation>
        </message>
        <message>
            <source>All five dice, added up</source>
            <translation>La suma de los cinco dados</translation>
        </message>
        <message>
            <source>All in a row, like ducks.</source>
            <translation>Todos en fila, como patitos.</translation>
        </message>
        <message>
            <source>All rules</source>
            <translation>Todas las reglas</translation>
        </message>
        <message>
            <source>All skill, naturally.</source>
            <translation>Puro talento, por supuesto.</translation>
        </message>
        <message>
            <source>All time</source>
            <translation>Desde siempre</translation>
        </message>
        <message>
            <source>All {count}</source>
            <translation>Las {count}</translation>
        </message>
        <message>
            <source>Allow take-backs</source>
            <translation>Permitir deshacer</translation>
        </message>
        <message>
            <source>Also after a zero in Five of a Kind</source>
            <translation>También tras un cero en Cinco iguales</translation>
        </message>
        <message>
            <source>Among their own games: {ranks}</source>
            <translation>Entre sus propias partidas: {ranks}</translation>
        </message>
        <message>
            <source>An extra bonus needs the row Five of a Kind.</source>
            <translation>El bono extra necesita la casilla Cinco iguales.</translation>
        </message>
        <message>
            <source>An outlier.</source>
            <translation>Un valor atípico.</translation>
        </message>
        <message>
            <source>Analysis Board</source>
            <translation>Tablero de análisis</translation>
        </message>
        <message>
            <source>And they said it wasn’t a strategy.</source>
            <translation>Y decían que no era una estrategia.</translation>
        </message>
        <message>
            <source>Another challenge</source>
            <translation>Otro reto</translation>
        </message>
        <message>
            <source>Another match?</source>
            <translation>¿Otro encuentro?</translation>
        </message>
        <message>
            <source>Any</source>
            <translation>Cualquiera</translation>
        </message>
        <message>
            <source>Any dice</source>
            <translation>Todos los dados</translation>
        </message>
        <message>
            <source>Any open row</source>
            <translation>Cualquier casilla libre</translation>
        </message>
        <message>
            <source>Appearance</source>
            <translation>Apariencia</translation>
        </message>
        <message>
            <source>Are the dice fair?</source>
            <translation>¿Son justos los dados?</translation>
        </message>
        <message>
            <source>Are you getting better?</source>
            <translation>¿Estás mejorando?</translation>
        </message>
        <message>
            <source>As forecast.</source>
            <translation>Según lo previsto.</translation>
        </message>
        <message>
            <source>As on home computers: no bonuses, and cheaper straights.</source>
            <translation>Como en las máquinas de antes: sin bonos y con escaleras más baratas.</translation>
        </message>
        <message>
            <source>Ask for a hint, or put it away</source>
            <translation>Pedir una pista u ocultarla</translation>
        </message>
        <message>
            <source>Assisted</source>
            <translation>Con ayuda</translation>
        </message>
        <message>
            <source>At this table a written row is final. Set a Table can allow take-backs.</source>
            <translation>En esta mesa, una casilla anotada es definitiva. Al preparar una mesa se puede permitir deshacer.</translation>
        </message>
        <message>
            <source>Average dice</source>
            <translation>Suerte normal</translation>
        </message>
        <message>
            <source>Average of each row</source>
            <translation>Promedio de cada casilla</translation>
        </message>
        <message>
            <source>Average of the last {count}</source>
            <translation>Promedio de las últimas {count}</translation>
        </message>
        <message>
            <source>Average points</source>
            <translation>Promedio de puntos</translation>
        </message>
        <message>
            <source>Average score</source>
            <translation>Promedio</translation>
        </message>
        <message>
            <source>Back</source>
            <translation>Volver</translation>
        </message>
        <message>
            <source>Back to the Game</source>
            <translation>Volver a la partida</translation>
        </message>
        <message>
            <source>Backups</source>
            <translation>Copias de seguridad</translation>
        </message>
        <message>
            <source>Bear</source>
            <translation>Oso</translation>
        </message>
        <message>
            <source>Bearded man in a woolly hat</source>
            <translation>Hombre con barba y gorro de lana</translation>
        </message>
        <message>
            <source>Beaten: {levels}</source>
            <translation>Vencido: {levels}</translation>
        </message>
        <message>
            <source>Before that it was {before}.</source>
            <translation>Antes eran {before}.</translation>
        </message>
        <message>
            <source>Before the first roll</source>
            <translation>Antes de la primera tirada</translation>
        </message>
        <message>
            <source>Before you score, ask whether another roll could make more of the dice.</source>
            <translation>Antes de anotar, pregúntate si otra tirada podría mejorar los dados.</translation>
        </message>
        <message>
            <source>Beginner</source>
            <translation>Principiante</translation>
        </message>
        <message>
            <source>Begun before, so it counts as assisted</source>
            <translation>Ya empezada antes: cuenta como «con ayuda»</translation>
        </message>
        <message>
            <source>Best</source>
            <comment>a grade</comment>
            <translation>Óptima</translation>
        </message>
        <message>
            <source>Best losing score</source>
            <translation>Mejor derrota</translation>
        </message>
        <message>
            <source>Best of nine?</source>
            <translation>¿Al mejor de nueve?</translation>
        </message>
        <message>
            <source>Best scores</source>
            <translation>Mejores puntuaciones</translation>
        </message>
        <message>
            <source>Best: {move}</source>
            <translation>Lo mejor: {move}</translation>
        </message>
        <message>
            <source>Better: {move}</source>
            <translation>Mejor: {move}</translation>
        </message>
        <message>
            <source>Between two players the higher total won, whoever else sat at the table.</source>
            <translation>Entre dos jugadores ganó el total más alto, estuviera quien estuviera en la mesa.</translation>
        </message>
        <message>
            <source>Blue</source>
            <translation>Azul</translation>
        </message>
        <message>
            <source>Blunder</source>
            <translation>Error grave</translation>
        </message>
        <message>
            <source>Bonus at {target}</source>
            <translation>Bono con {target}</translation>
        </message>
        <message>
            <source>Boy in a cap</source>
            <translation>Niño con gorra</translation>
        </message>
        <message>
            <source>Bring Back &amp;All Deleted</source>
            <translation>Recuperar &amp;todas las eliminadas</translation>
        </message>
        <message>
            <source>Bring them back?</source>
            <translation>¿Recuperarlas?</translation>
        </message>
        <message numerus="yes">
            <source>Brought back %Ln game(s).</source>
            <translation>
                <numerusform>Se ha recuperado %Ln partida.</numerusform>
                <numerusform>Se han recuperado %Ln partidas.</numerusform>
            </translation>
        </message>
        <message>
            <source>C&amp;lear the Record…</source>
            <translation>&amp;Vaciar el registro…</translation>
        </message>
        <message>
            <source>Cancel</source>
            <translation>Cancelar</translation>
        </message>
        <message>
            <source>Card Only</source>
            <translation>Solo la hoja</translation>
        </message>
        <message>
            <source>Cards whose upper section earned its bonus, finished or not.</source>
            <translation>Hojas cuya sección superior logró el bono, terminadas o no.</translation>
        </message>
        <message>
            <source>Casual</source>
            <translation>Aficionado</translation>
        </message>
        <message>
            <source>Cat</source>
            <translation>Gato</translation>
        </message>
        <message>
            <source>Challenge “{code}”</source>
            <translation>Reto «{code}»</translation>
        </message>
        <message>
            <source>Chance</source>
            <translation>Azar</translation>
        </message>
        <message>
            <source>Chance of winning</source>
            <translation>Probabilidad de ganar</translation>
        </message>
        <message>
            <source>Chance takes any dice, so save it for a roll that would cost more.</source>
            <translation>Azar acepta cualquier dado, así que guárdalo para una tirada que costaría más.</translation>
        </message>
        <message>
            <source>Change whatever your family plays differently.</source>
            <translation>Cambia lo que tu familia juegue de otra manera.</translation>
        </message>
        <message>
            <source>Changing the record…</source>
            <translation>Modificando el registro…</translation>
        </message>
        <message>
            <source>Chasing straights</source>
            <translation>Perseguir escaleras</translation>
        </message>
        <message>
            <source>Chi-square {value} with 5 degrees of freedom, p = {p}</source>
            <translation>Chi cuadrado de {value} con 5 grados de libertad, p = {p}</translation>
        </message>
        <message>
            <source>Choose a point to open that game.</source>
            <translation>Elige un punto para abrir esa partida.</translation>
        </message>
        <message>
            <source>Choose a point to review that game.</source>
            <translation>Elige un punto para repasar esa partida.</translation>
        </message>
        <message>
            <source>Choose another subject below.</source>
            <translation>Elige otro tema abajo.</translation>
        </message>
        <message>
            <source>Choose the rules to compare points too.</source>
            <translation>Elige las reglas para comparar también los puntos.</translation>
        </message>
        <message>
            <source>Choosing problems…</source>
            <translation>Eligiendo problemas…</translation>
        </message>
        <message>
            <source>Clear the Record</source>
            <translation>Vaciar el registro</translation>
        </message>
        <message>
            <source>Clear the games of all people, under all rules? They move to Removed Games, from where you can bring them back. Unfinished games stay.</source>
            <translation>¿Quitar las partidas de todas las personas, con todas las reglas? Pasan a Partidas retiradas, de donde puedes recuperarlas. Las partidas sin terminar se quedan.</translation>
        </message>
        <message>
            <source>Click Record Score, or press Enter, to write it.</source>
            <translation>Haz clic en «Anotar» o presiona Intro.</translation>
        </message>
        <message>
            <source>Click Roll, or press R, to throw the dice.</source>
            <translation>Haz clic en «Tirar», o presiona R, para lanzar los dados.</translation>
        </message>
        <message>
            <source>Click a cell to write or correct it, or enter your five dice.</source>
            <translation>Haz clic en una casilla para anotarla o corregirla, o introduce tus dados.</translation>
        </message>
        <message>
            <source>Click a heading to sort, or press Space in its column.</source>
            <translation>Para ordenar, haz clic en un encabezado o presiona Espacio en su columna.</translation>
        </message>
        <message>
            <source>Click any cell, or move to it and type the points.</source>
            <translation>Haz clic en una casilla, o ve a ella y escribe los puntos.</translation>
        </message>
        <message>
            <source>Click dice to hold them and roll again, or pick a row on the card.</source>
            <translation>Retén dados con un clic y tira de nuevo, o elige una casilla de la hoja.</translation>
        </message>
        <message>
            <source>Click the GO arrow for the next game.</source>
            <translation>Haz clic en la flecha GO para la siguiente partida.</translation>
        </message>
        <message>
            <source>Click the GO arrow to play again.</source>
            <translation>Haz clic en la flecha GO para jugar otra vez.</translation>
        </message>
        <message>
            <source>Click the GO arrow, or press R, to roll.</source>
            <translation>Haz clic en la flecha GO, o presiona R, para tirar.</translation>
        </message>
        <message>
            <source>Click the dice to roll again, then GO. Or click a row to score.</source>
            <translation>Haz clic en los dados que vas a tirar y luego en GO, o en una casilla para anotar.</translation>
        </message>
        <message>
            <source>Click the graph or use the arrow keys. “!” marks a mistake.</source>
            <translation>Haz clic en el gráfico o usa las flechas. «!» marca un error.</translation>
        </message>
        <message>
            <source>Click the stop sign to quit, which keeps the game. Right-click it to restart.</source>
            <translation>Haz clic en la señal de stop para salir sin perder la partida. Con el clic derecho la reinicias.</translation>
        </message>
        <message>
            <source>Click to quit. Right-click to restart.</source>
            <translation>Clic para salir. Clic derecho para reiniciar.</translation>
        </message>
        <message>
            <source>Close</source>
            <translation>Cerrar</translation>
        </message>
        <message>
            <source>Close without importing? What you have mended here will be lost.</source>
            <translation>¿Cerrar sin importar? Se perderá lo que has corregido aquí.</translation>
        </message>
        <message>
            <source>Close without saving these totals?</source>
            <translation>¿Cerrar sin guardar estos totales?</translation>
        </message>
        <message>
            <source>Coach</source>
            <translation>Entrenador</translation>
        </message>
        <message>
            <source>Collecting the wrong number</source>
            <translation>Juntar el número equivocado</translation>
        </message>
        <message>
            <source>Colour</source>
            <translation>Color</translation>
        </message>
        <message>
            <source>Confirm or cancel a zero</source>
            <translation>Confirmar o cancelar un cero</translation>
        </message>
        <message>
            <source>Congratulations on your first game! These are the scores to beat.</source>
            <translation>¡Enhorabuena por la primera partida! Estas son las marcas a batir.</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}!</source>
            <translation>¡Enhorabuena por tu primera partida, {name}!</translation>
        </message>
        <message>
            <source>Congratulations on your first game, {name}! {total} is the score to beat.</source>
            <translation>¡Enhorabuena por tu primera partida, {name}! La marca a batir es {total}.</translation>
        </message>
        <message>
            <source>Continue</source>
            <translation>Continuar</translation>
        </message>
        <message>
            <source>Continue in round {round}</source>
            <translation>Continuar en la ronda {round}</translation>
        </message>
        <message>
            <source>Cop&amp;y Result</source>
            <translation>Copiar res&amp;ultado</translation>
        </message>
        <message>
            <source>Copied</source>
            <translation>Copiado</translation>
        </message>
        <message>
            <source>Copy Result</source>
            <translation>Copiar resultado</translation>
        </message>
        <message>
            <source>Correct {row} for {name}</source>
            <translation>Corregir «{row}» de {name}</translation>
        </message>
        <message>
            <source>Corrected for {name}: {new}, not {old}.</source>
            <translation>Corregido para {name}: {new}, no {old}.</translation>
        </message>
        <message>
            <source>Costliest decision: round {round}, {points} points</source>
            <translation>Decisión más cara: ronda {round}, {points} puntos</translation>
        </message>
        <message>
            <source>Costliest decision: {name}, round {round}, {points} points</source>
            <translation>Decisión más cara: {name}, ronda {round}, {points} puntos</translation>
        </message>
        <message>
            <source>Dark</source>
            <translation>Oscuro</translation>
        </message>
        <message>
            <source>Date</source>
            <translation>Fecha</translation>
        </message>
        <message>
            <source>Date</source>
            <comment>reason</comment>
            <translation>Fecha</translation>
        </message>
        <message>
            <source>Date, day first</source>
            <translation>Fecha, día primero</translation>
        </message>
        <message>
            <source>Date, month first</source>
            <translation>Fecha, mes primero</translation>
        </message>
        <message>
            <source>Day</source>
            <translation>Día</translation>
        </message>
        <message>
            <source>Delete</source>
            <translation>Eliminar</translation>
        </message>
        <message>
            <source>Delete the game of {date}, played by {names}? It moves to Removed Games, and no longer counts for anyone.</source>
            <translation>¿Eliminar la partida del {date}, jugada por {names}? Pasa a Partidas retiradas y ya no cuenta para nadie.</translation>
        </message>
        <message>
            <source>Delete {rules}? The games played under them stay in the record.</source>
            <translation>¿Eliminar «{rules}»? Las partidas jugadas con ellas se quedan en el registro.</translation>
        </message>
        <message>
            <source>Deleted on {date}</source>
            <translation>Eliminada el {date}</translation>
        </message>
        <message>
            <source>Delete…</source>
            <translation>Eliminar…</translation>
        </message>
        <message>
            <source>Destroy</source>
            <translation>Destruir</translation>
        </message>
        <message numerus="yes">
            <source>Destroy %Ln removed game(s) for good? This cannot be undone.</source>
            <translation>
                <numerusform>¿Destruir %Ln partida retirada para siempre? No se puede deshacer.</numerusform>
                <numerusform>¿Destruir %Ln partidas retiradas para siempre? No se puede deshacer.</numerusform>
            </translation>
        </message>
        <message>
            <source>Dice</source>
            <translation>Dados</translation>
        </message>
        <message>
            <source>Dice that are alike, even low ones, usually beat odd high dice.</source>
            <translation>Los dados iguales, aun bajos, suelen valer más que dados altos sueltos.</translation>
        </message>
        <message>
            <source>Dice thrown: {count}</source>
            <translation>Dados tirados: {count}</translation>
        </message>
        <message>
            <source>Die {position}: not rolled yet</source>
            <translation>Dado {position}: aún sin tirar</translation>
        </message>
        <message>
            <source>Die {position}: {face}, {state}</source>
            <translation>Dado {position}: {face}, {state}</translation>
        </message>
        <message>
            <source>Difficulty</source>
            <translation>Dificultad</translation>
        </message>
        <message>
            <source>Difficulty in seat {number}</source>
            <translation>Dificultad en el asiento {number}</translation>
        </message>
        <message>
            <source>Discard your changes to the rules?</source>
            <translation>¿Descartar tus cambios en las reglas?</translation>
        </message>
        <message>
            <source>Disk quota exceeded</source>
            <comment>reason</comment>
            <translation>Se ha superado tu cuota de disco</translation>
        </message>
        <message>
            <source>Distribution of scores</source>
            <translation>Distribución de las puntuaciones</translation>
        </message>
        <message>
            <source>Done</source>
            <translation>Listo</translation>
        </message>
        <message>
            <source>Done for today</source>
            <translation>Listo por hoy</translation>
        </message>
        <message>
            <source>Don’t mind me.</source>
            <translation>Tú haz como si no estuviera.</translation>
        </message>
        <message>
            <source>Draw</source>
            <comment>a result</comment>
            <translation>Empate</translation>
        </message>
        <message>
            <source>Drawn, {own} to {other}</source>
            <translation>Empatada, {own} a {other}</translation>
        </message>
        <message>
            <source>Draws</source>
            <translation>Empates</translation>
        </message>
        <message>
            <source>During a game</source>
            <translation>Durante la partida</translation>
        </message>
        <message>
            <source>E&amp;mpty…</source>
            <translation>V&amp;aciar…</translation>
        </message>
        <message>
            <source>Each rule set has its own statistics. {name} last played {rules}.</source>
            <translation>Cada reglamento tiene sus propias estadísticas. {name} jugó por última vez con «{rules}».</translation>
        </message>
        <message>
            <source>Each turn, roll up to four times and score the dice in one row.</source>
            <translation>En cada turno, tira hasta cuatro veces y anota los dados en una casilla.</translation>
        </message>
        <message>
            <source>Each turn, roll up to three times and score the dice in one row.</source>
            <translation>En cada turno, tira hasta tres veces y anota los dados en una casilla.</translation>
        </message>
        <message>
            <source>Each turn, roll up to twice and score the dice in one row.</source>
            <translation>En cada turno, tira hasta dos veces y anota los dados en una casilla.</translation>
        </message>
        <message>
            <source>Easy</source>
            <translation>Fácil</translation>
        </message>
        <message>
            <source>Eight More</source>
            <translation>Ocho más</translation>
        </message>
        <message>
            <source>Empty the Cell</source>
            <translation>Vaciar la casilla</translation>
        </message>
        <message>
            <source>End</source>
            <comment>of a replay</comment>
            <translation>Final</translation>
        </message>
        <message>
            <source>Enter</source>
            <comment>the key</comment>
            <translation>Intro</translation>
        </message>
        <message numerus="yes">
            <source>Enter %Ln more face(s). Backspace takes one away.</source>
            <translation>
                <numerusform>Introduce %Ln dado más. Retroceso quita uno.</numerusform>
                <numerusform>Introduce %Ln dados más. Retroceso quita uno.</numerusform>
            </translation>
        </message>
        <message>
            <source>Enter Dice</source>
            <translation>Introducir dados</translation>
        </message>
        <message>
            <source>Enter Your Name…</source>
            <translation>Escribe tu nombre…</translation>
        </message>
        <message>
            <source>Enter a Result</source>
            <translation>Anotar un resultado</translation>
        </message>
        <message>
            <source>Enter a {face}</source>
            <translation>Introducir un {face}</translation>
        </message>
        <message>
            <source>Enter every roll</source>
            <translation>Introducir cada tirada</translation>
        </message>
        <message>
            <source>Enter the five dice.</source>
            <translation>Introduce los cinco dados.</translation>
        </message>
        <message>
            <source>Enter your five dice first.</source>
            <translation>Introduce primero tus cinco dados.</translation>
        </message>
        <message>
            <source>Equal to the best of {name}’s {games} games.</source>
            <translation>Iguala la mejor de las {games} partidas de {name}.</translation>
        </message>
        <message>
            <source>Every field lies fallow some year.</source>
            <translation>A todo campo le toca su barbecho.</translation>
        </message>
        <message>
            <source>Every game counts from its first roll. Play one, or import your games from another computer.</source>
            <translation>Cada partida cuenta desde su primera tirada. Juega una o importa tus partidas de otro equipo.</translation>
        </message>
        <message>
            <source>Every game in the record, whatever the filters</source>
            <translation>Todas las partidas del registro, sin filtros</translation>
        </message>
        <message>
            <source>Every game is played, and the totals are added up.</source>
            <translation>Se juegan todas las partidas y se suman los totales.</translation>
        </message>
        <message>
            <source>Every roll that left five alike, scored or rolled away, in any game.</source>
            <translation>Toda tirada que dejó cinco iguales, se anotaran o no, en cualquier partida.</translation>
        </message>
        <message>
            <source>Every written row, and every bonus.</source>
            <translation>Todas las casillas anotadas y todos los bonos.</translation>
        </message>
        <message>
            <source>Everyone gets the same dice. That reduces luck, but does not remove it.</source>
            <translation>Todos reciben los mismos dados. Eso reduce la suerte, pero no la elimina.</translation>
        </message>
        <message>
            <source>Everyone needs a name.</source>
            <translation>Todos necesitan un nombre.</translation>
        </message>
        <message>
            <source>Everyone’s first game under these rules. These are the scores to beat.</source>
            <translation>Es la primera partida de todos con estas reglas. Estas son las marcas a batir.</translation>
        </message>
        <message>
            <source>Exactly {dice}</source>
            <translation>Exactamente {dice}</translation>
        </message>
        <message>
            <source>Example</source>
            <translation>Ejemplo</translation>
        </message>
        <message>
            <source>Expected total</source>
            <translation>Total esperado</translation>
        </message>
        <message>
            <source>Expected total {total}: {now} this turn and {later} in later turns.</source>
            <translation>Total esperado {total}: {now} en este turno y {later} en los siguientes.</translation>
        </message>
        <message>
            <source>Expert</source>
            <translation>Experto</translation>
        </message>
        <message>
            <source>Export Games</source>
            <translation>Exportar partidas</translation>
        </message>
        <message>
            <source>Export Games…</source>
            <translation>Exportar partidas…</translation>
        </message>
        <message>
            <source>Export a &amp;Spreadsheet…</source>
            <translation>Exportar una &amp;hoja de cálculo…</translation>
        </message>
        <message>
            <source>Export a Spreadsheet</source>
            <translation>Exportar una hoja de cálculo</translation>
        </message>
        <message numerus="yes">
            <source>Exported %Ln game(s) to {path}</source>
            <translation>
                <numerusform>Se exportó %Ln partida a {path}</numerusform>
                <numerusform>Se exportaron %Ln partidas a {path}</numerusform>
            </translation>
        </message>
        <message>
            <source>Exporting games…</source>
            <translation>Exportando partidas…</translation>
        </message>
        <message>
            <source>Extra bonus</source>
            <translation>Bono extra</translation>
        </message>
        <message>
            <source>Extra bonus: {bonus}!</source>
            <translation>¡Bono extra: {bonus}!</translation>
        </message>
        <message>
            <source>Face</source>
            <translation>Cara</translation>
        </message>
        <message>
            <source>Fair dice come out at least this uneven {share} of the time.</source>
            <translation>Unos dados justos salen al menos así de desiguales el {share} de las veces.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven less than {share} of the time. Repeated seeds or imported games with invented rolls can cause that.</source>
            <translation>Unos dados justos salen así de desiguales menos del {share} de las veces. Puede deberse a semillas repetidas o a partidas importadas con tiradas inventadas.</translation>
        </message>
        <message>
            <source>Fair dice come out this uneven {share} of the time. More games will tell.</source>
            <translation>Unos dados justos salen así de desiguales el {share} de las veces. Con más partidas se sabrá.</translation>
        </message>
        <message>
            <source>Family</source>
            <translation>Familia</translation>
        </message>
        <message>
            <source>Fast</source>
            <translation>Rápida</translation>
        </message>
        <message>
            <source>Faults and notes</source>
            <translation>Errores y notas</translation>
        </message>
        <message>
            <source>Felt</source>
            <translation>Tapete</translation>
        </message>
        <message>
            <source>File name too long</source>
            <comment>reason</comment>
            <translation>El nombre del archivo es demasiado largo</translation>
        </message>
        <message>
            <source>File too large</source>
            <comment>reason</comment>
            <translation>El archivo es demasiado grande</translation>
        </message>
        <message>
            <source>Filed under income.</source>
            <translation>Asentado como ingreso.</translation>
        </message>
        <message>
            <source>Fill a card, and its score will appear here.</source>
            <translation>Llena una hoja y su puntuación aparecerá aquí.</translation>
        </message>
        <message>
            <source>Fill every row of your card, one row each turn. The highest total wins.</source>
            <translation>Llena todas las casillas de tu hoja, una por turno. Gana el total más alto.</translation>
        </message>
        <message>
            <source>Final cards</source>
            <translation>Hojas finales</translation>
        </message>
        <message>
            <source>Final score</source>
            <translation>Total final</translation>
        </message>
        <message>
            <source>Fine weather you’re having.</source>
            <translation>Qué buen tiempo hace por tu lado.</translation>
        </message>
        <message>
            <source>Finish</source>
            <translation>Terminar</translation>
        </message>
        <message>
            <source>Finish a game against a computer or a friend, and it will appear here.</source>
            <translation>Termina una partida contra una máquina u otra persona y aparecerá aquí.</translation>
        </message>
        <message>
            <source>Finish a game without hints, and the coach will grade your play.</source>
            <translation>Termina una partida sin pistas y el entrenador calificará tu juego.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then empty the cell.</source>
            <translation>Termina primero el turno y luego vacía la casilla.</translation>
        </message>
        <message>
            <source>Finish the turn first, and then write the other card.</source>
            <translation>Termina primero el turno y luego anota en la otra hoja.</translation>
        </message>
        <message>
            <source>Finished</source>
            <translation>Terminada</translation>
        </message>
        <message>
            <source>Finished games of two or more seats. Abandoning a game is not a loss.</source>
            <translation>Partidas terminadas de dos o más jugadores. Abandonar no cuenta como derrota.</translation>
        </message>
        <message>
            <source>Five of a Kind</source>
            <comment>the row</comment>
            <translation>Cinco iguales</translation>
        </message>
        <message>
            <source>Five of a Kind cannot start.</source>
            <translation>Five of a Kind no puede iniciarse.</translation>
        </message>
        <message>
            <source>Five of a kind!</source>
            <translation>¡Cinco iguales!</translation>
        </message>
        <message numerus="yes">
            <source>Five of a kind! Pick “{row}” on the card for %Ln point(s).</source>
            <translation>
                <numerusform>¡Los cinco iguales! Elige «{row}» en la hoja para ganar %Ln punto.</numerusform>
                <numerusform>¡Los cinco iguales! Elige «{row}» en la hoja para ganar %Ln puntos.</numerusform>
            </translation>
        </message>
        <message>
            <source>Five-kind rolls</source>
            <translation>Cinco iguales</translation>
        </message>
        <message>
            <source>Five-kind rolls in a game</source>
            <translation>Cinco iguales en una partida</translation>
        </message>
        <message>
            <source>Fives</source>
            <translation>Cincos</translation>
        </message>
        <message>
            <source>Fixed points</source>
            <translation>Puntos fijos</translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the file’s copy now counts. The earlier one is in Removed Games:</source>
            <translation>
                <numerusform>En %Ln partida cuenta ahora la copia del archivo. La anterior está en Partidas retiradas:</numerusform>
                <numerusform>En %Ln partidas cuenta ahora la copia del archivo. Las anteriores están en Partidas retiradas:</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>For %Ln game(s), the record’s copy still counts. The file’s is in Removed Games:</source>
            <translation>
                <numerusform>En %Ln partida sigue contando la copia del registro. La del archivo está en Partidas retiradas:</numerusform>
                <numerusform>En %Ln partidas sigue contando la copia del registro. Las del archivo están en Partidas retiradas:</numerusform>
            </translation>
        </message>
        <message>
            <source>For five alike, once Five of a Kind holds points.</source>
            <translation>Por cinco iguales, cuando su casilla ya tiene puntos.</translation>
        </message>
        <message>
            <source>For hints on holding, the tutor and the review. Otherwise only points are kept.</source>
            <translation>Para pistas sobre qué retener, el tutor y el análisis. Si no, solo se guardan los puntos.</translation>
        </message>
        <message>
            <source>For the win</source>
            <translation>Para ganar</translation>
        </message>
        <message>
            <source>For your next game:</source>
            <translation>Para tu próxima partida:</translation>
        </message>
        <message>
            <source>For {name} this game counts as abandoned, and the card cannot be taken up again. For the others nothing changes.</source>
            <translation>Para {name} esta partida cuenta como abandonada, y la hoja no se puede retomar. Para los demás no cambia nada.</translation>
        </message>
        <message>
            <source>Forward</source>
            <translation>Adelante</translation>
        </message>
        <message>
            <source>Four of a Kind</source>
            <translation>Póker</translation>
        </message>
        <message>
            <source>Four or more alike</source>
            <translation>Cuatro o más iguales</translation>
        </message>
        <message>
            <source>Fours</source>
            <translation>Cuatros</translation>
        </message>
        <message>
            <source>Fox</source>
            <translation>Zorro</translation>
        </message>
        <message>
            <source>Friends who use the same code and rules get the same game.</source>
            <translation>Quien use el mismo código y las mismas reglas tendrá la misma partida.</translation>
        </message>
        <message>
            <source>Frog</source>
            <translation>Rana</translation>
        </message>
        <message>
            <source>From your game of {date}</source>
            <translation>De tu partida del {date}</translation>
        </message>
        <message>
            <source>Full House</source>
            <translation>Full</translation>
        </message>
        <message>
            <source>Full screen</source>
            <translation>Pantalla completa</translation>
        </message>
        <message>
            <source>Further five alike are ordinary dice.</source>
            <translation>Otros cinco iguales son dados normales.</translation>
        </message>
        <message>
            <source>Further five alike fit any lower row, if their upper row is written.</source>
            <translation>Otros cinco iguales encajan en cualquier casilla inferior si la suya ya está anotada.</translation>
        </message>
        <message>
            <source>Further five alike take their upper row, or else fit any lower one.</source>
            <translation>Otros cinco iguales van a su casilla superior o, si no, encajan en cualquier inferior.</translation>
        </message>
        <message>
            <source>GO: roll</source>
            <translation>GO: tirar</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>of a match</comment>
            <translation>Partida</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>one that is played</comment>
            <translation>Partida</translation>
        </message>
        <message>
            <source>Game</source>
            <comment>reason</comment>
            <translation>Partida</translation>
        </message>
        <message>
            <source>Game by game</source>
            <translation>Partida a partida</translation>
        </message>
        <message>
            <source>Game file</source>
            <translation>Archivo de partidas</translation>
        </message>
        <message>
            <source>Game files, backups and score sheets</source>
            <translation>Archivos de partidas, copias de seguridad y hojas</translation>
        </message>
        <message>
            <source>Game of {date}</source>
            <translation>Partida del {date}</translation>
        </message>
        <message>
            <source>Game {game} of {games}</source>
            <translation>Partida {game} de {games}</translation>
        </message>
        <message>
            <source>Games</source>
            <translation>Partidas</translation>
        </message>
        <message>
            <source>Games against a computer count for a winning streak, so only one can be unfinished under these rules. Continue this one, or abandon it and start afresh?</source>
            <translation>Las partidas contra una máquina cuentan para la racha de victorias, así que con estas reglas solo puede quedar una sin terminar. ¿Continuar esta, o abandonarla y empezar de nuevo?</translation>
        </message>
        <message>
            <source>Games played</source>
            <translation>Partidas jugadas</translation>
        </message>
        <message>
            <source>Games played with hints, the tutor or a seed, and repeated challenges.</source>
            <translation>Partidas jugadas con pistas, el tutor o una semilla, y retos repetidos.</translation>
        </message>
        <message>
            <source>Games started. A game starts with its first roll.</source>
            <translation>Partidas empezadas. Una partida empieza con su primera tirada.</translation>
        </message>
        <message>
            <source>Games, by date</source>
            <translation>Partidas, por fecha</translation>
        </message>
        <message>
            <source>Getting {count} of each face is enough, with {spare} to spare.</source>
            <translation>Sacar {count} de cada cara basta, con un margen de {spare}.</translation>
        </message>
        <message>
            <source>Getting {count} of each face is just enough.</source>
            <translation>Sacar {count} de cada cara basta justo.</translation>
        </message>
        <message>
            <source>Girl with pigtails</source>
            <translation>Niña con coletas</translation>
        </message>
        <message>
            <source>Go for a straight only when nothing else is as promising.</source>
            <translation>Busca una escalera solo cuando nada prometa tanto.</translation>
        </message>
        <message>
            <source>Gold</source>
            <translation>Dorado</translation>
        </message>
        <message>
            <source>Good</source>
            <comment>a grade</comment>
            <translation>Buena</translation>
        </message>
        <message>
            <source>Grandfather with a bow tie</source>
            <translation>Abuelo con corbata de lazo</translation>
        </message>
        <message>
            <source>Grandmother with pearls</source>
            <translation>Abuela con perlas</translation>
        </message>
        <message>
            <source>Green</source>
            <translation>Verde</translation>
        </message>
        <message>
            <source>Habit</source>
            <translation>Hábito</translation>
        </message>
        <message>
            <source>Happens to the best of barns.</source>
            <translation>Pasa hasta en los mejores graneros.</translation>
        </message>
        <message>
            <source>Hard</source>
            <translation>Difícil</translation>
        </message>
        <message>
            <source>Have you tried checkers?</source>
            <translation>¿Y si pruebas con las damas?</translation>
        </message>
        <message>
            <source>He went for {row}.</source>
            <translation>Buscaba {row}.</translation>
        </message>
        <message>
            <source>Head to head</source>
            <translation>Cara a cara</translation>
        </message>
        <message>
            <source>Headings</source>
            <translation>Encabezados</translation>
        </message>
        <message>
            <source>Here you mark the dice that go, not those that stay: click a die, or press 1 to 5, and it turns into a small arrow.</source>
            <translation>Aquí marcas los dados que se vuelven a tirar, no los que se quedan: haz clic en un dado, o presiona del 1 al 5, y se convierte en una flecha pequeña.</translation>
        </message>
        <message>
            <source>Hey, those were mine.</source>
            <translation>Oye, esos eran míos.</translation>
        </message>
        <message>
            <source>Highest score</source>
            <translation>Mejor puntuación</translation>
        </message>
        <message>
            <source>Hint</source>
            <translation>Pista</translation>
        </message>
        <message>
            <source>Hint: {move}</source>
            <translation>Pista: {move}</translation>
        </message>
        <message>
            <source>History</source>
            <translation>Historial</translation>
        </message>
        <message>
            <source>Hm. Showy.</source>
            <translation>Mm. Cuánto alarde.</translation>
        </message>
        <message>
            <source>Hold a die, or let it go</source>
            <translation>Retener o soltar un dado</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, once more.</source>
            <translation>Retén los dados que quieras y tira los demás una vez más.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to three times more.</source>
            <translation>Retén los dados que quieras y tira los demás, hasta tres veces más.</translation>
        </message>
        <message>
            <source>Hold any dice that you like and roll the others, up to twice more.</source>
            <translation>Retén los dados que quieras y tira los demás, hasta dos veces más.</translation>
        </message>
        <message>
            <source>Hold every die that already helps, and roll only the others.</source>
            <translation>Retén todo dado que ya ayude y tira solo los demás.</translation>
        </message>
        <message>
            <source>Hold only the dice that your plan needs, and roll the rest.</source>
            <translation>Retén solo los dados que necesita tu plan y tira el resto.</translation>
        </message>
        <message>
            <source>House Rules</source>
            <translation>Reglas de la casa</translation>
        </message>
        <message>
            <source>House Rules…</source>
            <translation>Reglas de la casa…</translation>
        </message>
        <message>
            <source>House rules {code}</source>
            <translation>Reglas de la casa {code}</translation>
        </message>
        <message>
            <source>How much the rolls raised or lowered the expected total, added up.</source>
            <translation>Cuánto subieron o bajaron las tiradas el total esperado, en conjunto.</translation>
        </message>
        <message>
            <source>How often the person on the left finished ahead, behind and level.</source>
            <translation>Cuántas veces la persona de la izquierda quedó delante, detrás e igual.</translation>
        </message>
        <message>
            <source>I am heading for defeat, and need a big roll.</source>
            <translation>Voy camino de perder y necesito una gran tirada.</translation>
        </message>
        <message>
            <source>I am heading for defeat, so I bet on the other rows.</source>
            <translation>Voy camino de perder, así que apuesto por las otras casillas.</translation>
        </message>
        <message>
            <source>I am revising my estimates.</source>
            <translation>Estoy revisando mis estimaciones.</translation>
        </message>
        <message>
            <source>I do like things in order.</source>
            <translation>Me agrada que todo esté en orden.</translation>
        </message>
        <message>
            <source>I expect to finish ahead, so I play safe.</source>
            <translation>Cuento con acabar delante, así que voy a lo seguro.</translation>
        </message>
        <message>
            <source>I have checked it twice. Congratulations.</source>
            <translation>Lo comprobé dos veces. Felicidades.</translation>
        </message>
        <message>
            <source>I shall try not to smile.</source>
            <translation>Procuraré no sonreír.</translation>
        </message>
        <message>
            <source>I warmed them up for you.</source>
            <translation>Te los dejé calentitos.</translation>
        </message>
        <message>
            <source>If the lower rows are full too, they take a zero in an open upper row.</source>
            <translation>Si las inferiores también están llenas, se anota un cero en una casilla superior libre.</translation>
        </message>
        <message>
            <source>If the upper row of their face is open, they must go there.</source>
            <translation>Si la casilla superior de su número está libre, deben ir ahí.</translation>
        </message>
        <message>
            <source>If the upper row of their face is written, they fit every lower row.</source>
            <translation>Si la casilla superior de su cara ya está anotada, encajan en todas las inferiores.</translation>
        </message>
        <message>
            <source>Import</source>
            <comment>a heading</comment>
            <translation>Importación</translation>
        </message>
        <message>
            <source>Import Games</source>
            <translation>Importar partidas</translation>
        </message>
        <message>
            <source>Import Score Sheets</source>
            <translation>Importar hojas de puntuación</translation>
        </message>
        <message>
            <source>Import, Export and Backups</source>
            <translation>Importar, exportar y copias de seguridad</translation>
        </message>
        <message numerus="yes">
            <source>Imported %Ln game(s).</source>
            <translation>
                <numerusform>Se importó %Ln partida.</numerusform>
                <numerusform>Se importaron %Ln partidas.</numerusform>
            </translation>
        </message>
        <message>
            <source>Importing games…</source>
            <translation>Importando partidas…</translation>
        </message>
        <message>
            <source>Import…</source>
            <translation>Importar…</translation>
        </message>
        <message>
            <source>Improbable, but budgeted for.</source>
            <translation>Improbable, pero presupuestado.</translation>
        </message>
        <message>
            <source>In a match, an abandoned game is played again.</source>
            <translation>En un encuentro, una partida abandonada se repite.</translation>
        </message>
        <message>
            <source>In progress</source>
            <translation>En curso</translation>
        </message>
        <message>
            <source>In round {round}</source>
            <translation>En la ronda {round}</translation>
        </message>
        <message>
            <source>In your game it was: {move}</source>
            <translation>En tu partida fue: {move}</translation>
        </message>
        <message>
            <source>Inaccuracy</source>
            <translation>Imprecisión</translation>
        </message>
        <message>
            <source>Input/output error</source>
            <comment>reason</comment>
            <translation>El disco indica un error de lectura o escritura</translation>
        </message>
        <message>
            <source>Intermediate</source>
            <translation>Intermedio</translation>
        </message>
        <message>
            <source>Invalid argument</source>
            <comment>reason</comment>
            <translation>El sistema no acepta este nombre</translation>
        </message>
        <message>
            <source>Is a directory</source>
            <comment>reason</comment>
            <translation>Es una carpeta</translation>
        </message>
        <message>
            <source>It costs points, but helps my chances.</source>
            <translation>Cuesta puntos, pero mejora mis opciones.</translation>
        </message>
        <message>
            <source>It costs points, but wins {this} of the time, not {other}.</source>
            <translation>Cuesta puntos, pero gana el {this} de las veces, no el {other}.</translation>
        </message>
        <message>
            <source>It ends once the leader cannot be caught. Points break a tie.</source>
            <translation>Termina cuando nadie puede alcanzar a quien va delante. Los puntos desempatan.</translation>
        </message>
        <message>
            <source>It is already running with the games in {path}, but does not answer. Close that window, or end its process, and try again.</source>
            <translation>Ya se está ejecutando con las partidas de {path}, pero no responde. Cierra esa ventana o termina su proceso y vuelve a intentarlo.</translation>
        </message>
        <message>
            <source>It is the last open row.</source>
            <translation>Es la última casilla libre.</translation>
        </message>
        <message>
            <source>Its upper row first</source>
            <translation>Primero la casilla superior</translation>
        </message>
        <message>
            <source>It’ll grow back.</source>
            <translation>Ya volverá a crecer.</translation>
        </message>
        <message>
            <source>It’s the lucky shirt.</source>
            <translation>Es la camisa de la suerte.</translation>
        </message>
        <message>
            <source>I’d quit while ahead, if I knew how.</source>
            <translation>Me retiraría ganando, si supiera cómo.</translation>
        </message>
        <message>
            <source>I’ve had worse harvests.</source>
            <translation>Peores cosechas he tenido.</translation>
        </message>
        <message>
            <source>Join the Game</source>
            <translation>Unirse a la partida</translation>
        </message>
        <message>
            <source>Joker</source>
            <translation>Comodín</translation>
        </message>
        <message>
            <source>Joker: the lower rows are full, so these five alike take a zero in an upper row.</source>
            <translation>Comodín: abajo está todo lleno, así que estos cinco iguales valen 0 en una casilla superior.</translation>
        </message>
        <message>
            <source>Joker: these five alike may go in any open row, and fit every lower one.</source>
            <translation>Comodín: estos cinco iguales pueden ir en cualquier casilla libre, y encajan en todas las inferiores.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in a lower row, where they score in full.</source>
            <translation>Comodín: estos cinco iguales deben ir en una casilla inferior, donde puntúan completos.</translation>
        </message>
        <message>
            <source>Joker: these five alike must go in {row}, because that row is open.</source>
            <translation>Comodín: estos cinco iguales deben ir en «{row}», porque esa casilla está libre.</translation>
        </message>
        <message>
            <source>Just you, and your best score.</source>
            <translation>Solo tú y tu récord.</translation>
        </message>
        <message>
            <source>Keep</source>
            <comment>dice follow</comment>
            <translation>Retén</translation>
        </message>
        <message>
            <source>Keep and Use</source>
            <translation>Guardar y usar</translation>
        </message>
        <message>
            <source>Keep four in a run, if they belong to an open straight.</source>
            <translation>Retén cuatro seguidos, si forman parte de una escalera libre.</translation>
        </message>
        <message>
            <source>Keep the day job.</source>
            <translation>No dejes tu trabajo.</translation>
        </message>
        <message>
            <source>Keep the highest face whose upper row is open. With no upper row to play for, keep fives and sixes.</source>
            <translation>Retén la cara más alta cuya casilla superior esté libre. Sin casillas superiores en juego, retén cincos y seises.</translation>
        </message>
        <message>
            <source>Keep the highest pair of fours or better, if a lower row for two, three or four alike is open.</source>
            <translation>Retén la pareja más alta de cuatros o más, si está libre una casilla inferior para dos, tres o cuatro iguales.</translation>
        </message>
        <message>
            <source>Keep the highest pair whose upper row is open, but not ones.</source>
            <translation>Retén la pareja más alta cuya casilla superior esté libre, pero no de unos.</translation>
        </message>
        <message>
            <source>Keep three or more alike, if their upper row or any lower row for alike dice is open.</source>
            <translation>Retén tres o más iguales, si está libre su casilla superior o alguna inferior para dados iguales.</translation>
        </message>
        <message>
            <source>Keep {dice}</source>
            <translation>Retener {dice}</translation>
        </message>
        <message>
            <source>Keeping the {dice} as well leaves fewer dice to roll for {row}.</source>
            <translation>Guardar también {dice} deja menos dados para buscar {row}.</translation>
        </message>
        <message>
            <source>Keeping too few dice</source>
            <translation>Retener muy pocos dados</translation>
        </message>
        <message>
            <source>Keeping too many dice</source>
            <translation>Retener demasiados dados</translation>
        </message>
        <message>
            <source>Keeping {dice}</source>
            <translation>Retener {dice}</translation>
        </message>
        <message>
            <source>Kept none, rolled {dice}.</source>
            <translation>No retuvo nada y sacó {dice}.</translation>
        </message>
        <message>
            <source>Kept {kept}, rolled {dice}.</source>
            <translation>Retuvo {kept} y sacó {dice}.</translation>
        </message>
        <message>
            <source>Key</source>
            <translation>Tecla</translation>
        </message>
        <message>
            <source>Keys</source>
            <translation>Teclas</translation>
        </message>
        <message>
            <source>LEGENDARY!</source>
            <translation>¡DE LEYENDA!</translation>
        </message>
        <message>
            <source>Large Straight</source>
            <translation>Escalera mayor</translation>
        </message>
        <message numerus="yes">
            <source>Last %Ln day(s)</source>
            <translation>
                <numerusform>Último día</numerusform>
                <numerusform>Últimos %Ln días</numerusform>
            </translation>
        </message>
        <message>
            <source>Leave Out This &amp;Name</source>
            <translation>Omitir este &amp;nombre</translation>
        </message>
        <message>
            <source>Leave Out This &amp;Tab</source>
            <translation>Omitir esta &amp;pestaña</translation>
        </message>
        <message>
            <source>Leave the Game</source>
            <translation>Dejar la partida</translation>
        </message>
        <message numerus="yes">
            <source>Leaving ends {name}’s streak of %Ln win(s).</source>
            <translation>
                <numerusform>Irse termina la racha de %Ln victoria de {name}.</numerusform>
                <numerusform>Irse termina la racha de %Ln victorias de {name}.</numerusform>
            </translation>
        </message>
        <message>
            <source>Left early</source>
            <translation>Se fue</translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln card(s) with a paper turn, whose dice are unknown.</source>
            <translation>
                <numerusform>Se omite %Ln hoja con un turno en papel, cuyos dados se desconocen.</numerusform>
                <numerusform>Se omiten %Ln hojas con un turno en papel, cuyos dados se desconocen.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln challenge(s), whose dice are fixed.</source>
            <translation>
                <numerusform>No se cuenta %Ln desafío, cuyos dados son fijos.</numerusform>
                <numerusform>No se cuentan %Ln desafíos, cuyos dados son fijos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>Left out: %Ln game(s) with real dice.</source>
            <translation>
                <numerusform>No se cuenta %Ln partida con dados reales.</numerusform>
                <numerusform>No se cuentan %Ln partidas con dados reales.</numerusform>
            </translation>
        </message>
        <message>
            <source>Let the computers make &amp;remarks</source>
            <translation>Permitir c&amp;omentarios de las máquinas</translation>
        </message>
        <message>
            <source>Let the t&amp;utor speak up before a costly move</source>
            <translation>El t&amp;utor avisa antes de una jugada costosa</translation>
        </message>
        <message>
            <source>Level at {points}</source>
            <translation>Empate a {points}</translation>
        </message>
        <message>
            <source>Level with your friend’s {score}</source>
            <translation>Has igualado los {score} que había que batir</translation>
        </message>
        <message>
            <source>Licence text</source>
            <translation>Texto de la licencia</translation>
        </message>
        <message>
            <source>Light</source>
            <translation>Claro</translation>
        </message>
        <message>
            <source>Like the system</source>
            <translation>Como el sistema</translation>
        </message>
        <message>
            <source>Like {rules}, but: {differences}.</source>
            <translation>Como «{rules}», pero: {differences}.</translation>
        </message>
        <message>
            <source>Log of the game</source>
            <translation>Crónica de la partida</translation>
        </message>
        <message>
            <source>Look at your card: collect a number that it still needs.</source>
            <translation>Mira tu hoja: junta un número que aún le haga falta.</translation>
        </message>
        <message>
            <source>Loss</source>
            <comment>a result</comment>
            <translation>Derrota</translation>
        </message>
        <message>
            <source>Losses</source>
            <translation>Derrotas</translation>
        </message>
        <message>
            <source>Lost by choices</source>
            <translation>Perdido al decidir</translation>
        </message>
        <message>
            <source>Lost, {own} to {other}</source>
            <translation>Perdida, {own} a {other}</translation>
        </message>
        <message>
            <source>Lower rows</source>
            <translation>Casillas inferiores</translation>
        </message>
        <message>
            <source>Lower subtotal</source>
            <translation>Suma inferior</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>Suerte</translation>
        </message>
        <message>
            <source>Made</source>
            <comment>when a backup was</comment>
            <translation>Creada</translation>
        </message>
        <message>
            <source>Man in a turban</source>
            <translation>Hombre con turbante</translation>
        </message>
        <message>
            <source>Margin</source>
            <translation>Diferencia</translation>
        </message>
        <message>
            <source>Margin over the best opponent</source>
            <translation>Diferencia con el mejor rival</translation>
        </message>
        <message>
            <source>Mark a die to roll again first, or click a row to score.</source>
            <translation>Primero marca un dado para tirarlo de nuevo, o haz clic en una casilla.</translation>
        </message>
        <message>
            <source>Master</source>
            <translation>Maestro</translation>
        </message>
        <message>
            <source>Match</source>
            <translation>Encuentro</translation>
        </message>
        <message>
            <source>Matches</source>
            <translation>Encuentros</translation>
        </message>
        <message>
            <source>Matching dice</source>
            <translation>Dados que encajan</translation>
        </message>
        <message>
            <source>Measuring the opponents…</source>
            <translation>Midiendo a los rivales…</translation>
        </message>
        <message>
            <source>Mend the Result</source>
            <translation>Corregir el resultado</translation>
        </message>
        <message>
            <source>Merge Two People</source>
            <translation>Unir dos personas</translation>
        </message>
        <message>
            <source>Mistake</source>
            <translation>Error</translation>
        </message>
        <message>
            <source>Modern Yacht</source>
            <translation>Yacht moderno</translation>
        </message>
        <message>
            <source>More players, real dice, house rules</source>
            <translation>Más jugadores, dados reales, reglas de la casa</translation>
        </message>
        <message>
            <source>More tomorrow</source>
            <translation>Mañana hay más</translation>
        </message>
        <message>
            <source>Most points</source>
            <translation>Más puntos</translation>
        </message>
        <message>
            <source>Most wins</source>
            <translation>Más victorias</translation>
        </message>
        <message>
            <source>Moves, the best first</source>
            <translation>Jugadas, de mejor a peor</translation>
        </message>
        <message>
            <source>Mute</source>
            <translation>Silenciar</translation>
        </message>
        <message>
            <source>Name</source>
            <translation>Nombre</translation>
        </message>
        <message>
            <source>Name</source>
            <comment>reason</comment>
            <translation>Nombre</translation>
        </message>
        <message>
            <source>Name and &amp;Portrait…</source>
            <translation>Nombre y &amp;retrato…</translation>
        </message>
        <message>
            <source>Name and Portrait</source>
            <translation>Nombre y retrato</translation>
        </message>
        <message>
            <source>Name and Portrait…</source>
            <translation>Nombre y retrato…</translation>
        </message>
        <message>
            <source>Needs</source>
            <translation>Requisito</translation>
        </message>
        <message>
            <source>Never in doubt. Mostly.</source>
            <translation>Nunca lo dudé. Casi nunca.</translation>
        </message>
        <message>
            <source>New Game</source>
            <translation>Nueva partida</translation>
        </message>
        <message>
            <source>New Match</source>
            <translation>Otro más</translation>
        </message>
        <message>
            <source>New Person</source>
            <translation>Nueva persona</translation>
        </message>
        <message>
            <source>New Person…</source>
            <translation>Nueva persona…</translation>
        </message>
        <message>
            <source>New people</source>
            <comment>reason</comment>
            <translation>Personas nuevas</translation>
        </message>
        <message>
            <source>Next</source>
            <translation>Siguiente</translation>
        </message>
        <message>
            <source>Next Game</source>
            <translation>Siguiente</translation>
        </message>
        <message>
            <source>Next month</source>
            <translation>Mes siguiente</translation>
        </message>
        <message>
            <source>Nice rolling!</source>
            <translation>¡Buenas tiradas!</translation>
        </message>
        <message>
            <source>Nice view from up here.</source>
            <translation>Qué buena vista desde aquí arriba.</translation>
        </message>
        <message>
            <source>No call for a fuss.</source>
            <translation>No es para tanto.</translation>
        </message>
        <message>
            <source>No clear change lately: your grade is {grade}.</source>
            <translation>Sin cambios claros últimamente: tu nivel es {grade}.</translation>
        </message>
        <message>
            <source>No dice in these games.</source>
            <translation>No hay dados en estas partidas.</translation>
        </message>
        <message>
            <source>No dice score {points} here.</source>
            <translation>Ninguna tirada da {points} aquí.</translation>
        </message>
        <message>
            <source>No game has this card: {reason}.</source>
            <translation>Ninguna partida tiene esta hoja: {reason}.</translation>
        </message>
        <message>
            <source>No game was found. Check the rules and the headings.</source>
            <translation>No se ha encontrado ninguna partida. Revisa las reglas y los encabezados.</translation>
        </message>
        <message>
            <source>No games for {name} yet</source>
            <translation>Aún no hay partidas de {name}</translation>
        </message>
        <message>
            <source>No games match</source>
            <translation>Ninguna partida coincide</translation>
        </message>
        <message>
            <source>No games match the filters.</source>
            <translation>Ninguna partida coincide con los filtros.</translation>
        </message>
        <message>
            <source>No games under these rules</source>
            <translation>No hay partidas con estas reglas</translation>
        </message>
        <message>
            <source>No games yet</source>
            <translation>Aún no hay partidas</translation>
        </message>
        <message>
            <source>No joker</source>
            <translation>Sin comodín</translation>
        </message>
        <message>
            <source>No printer was found. You can save a PDF file instead.</source>
            <translation>No se encontró ninguna impresora. Puedes guardar un archivo PDF en su lugar.</translation>
        </message>
        <message>
            <source>No rolls left</source>
            <translation>No quedan tiradas</translation>
        </message>
        <message>
            <source>No rolls left. Click a row on either form to score.</source>
            <translation>No quedan tiradas. Haz clic en una casilla de cualquier hoja para anotar.</translation>
        </message>
        <message>
            <source>No rolls left. Pick a row on the card, then record it.</source>
            <translation>No quedan tiradas. Elige una casilla de la hoja y anótala.</translation>
        </message>
        <message>
            <source>No rolls left. These dice go in {row}: pick it on the card.</source>
            <translation>No quedan tiradas. Estos dados van en «{row}»: elígela en la hoja.</translation>
        </message>
        <message>
            <source>No row has been written yet.</source>
            <translation>Todavía no hay nada anotado.</translation>
        </message>
        <message>
            <source>No space left on device</source>
            <comment>reason</comment>
            <translation>El disco está lleno</translation>
        </message>
        <message>
            <source>No such file or directory</source>
            <comment>reason</comment>
            <translation>El archivo o la carpeta no existe</translation>
        </message>
        <message>
            <source>No.</source>
            <comment>a rank</comment>
            <translation>N.º</translation>
        </message>
        <message>
            <source>No. {place} among {name}’s {games} games. The best is {best}.</source>
            <translation>N.º {place} entre las {games} partidas de {name}. Récord: {best}.</translation>
        </message>
        <message>
            <source>Nobody</source>
            <translation>Nadie</translation>
        </message>
        <message>
            <source>Nobody (solo games)</source>
            <translation>Nadie (en solitario)</translation>
        </message>
        <message>
            <source>None</source>
            <comment>no bonus</comment>
            <translation>Ninguno</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Not a directory</source>
            <comment>reason</comment>
            <translation>Una parte de la ruta no es una carpeta</translation>
        </message>
        <message>
            <source>Not bad at all.</source>
            <translation>Nada mal.</translation>
        </message>
        <message>
            <source>Not beaten yet</source>
            <translation>Aún sin vencer</translation>
        </message>
        <message>
            <source>Not played yet</source>
            <translation>Aún sin jugar</translation>
        </message>
        <message>
            <source>Not saved. {cause} You can play on; saving catches up when it can.</source>
            <translation>Sin guardar. {cause} Puedes seguir jugando; se guardará en cuanto sea posible.</translation>
        </message>
        <message>
            <source>Not used</source>
            <translation>Sin usar</translation>
        </message>
        <message>
            <source>Not used</source>
            <comment>reason</comment>
            <translation>Sin usar</translation>
        </message>
        <message>
            <source>Noted.</source>
            <translation>Tomo nota.</translation>
        </message>
        <message>
            <source>Notes</source>
            <translation>Notas</translation>
        </message>
        <message>
            <source>Nothing fancy. It seldom is.</source>
            <translation>Nada del otro mundo. Casi nunca lo es.</translation>
        </message>
        <message>
            <source>Nothing is here. A game that you delete waits here until you empty this list.</source>
            <translation>Aquí no hay nada. Una partida que elimines espera aquí hasta que vacíes esta lista.</translation>
        </message>
        <message>
            <source>Nothing personal. Only arithmetic.</source>
            <translation>No es personal. Solo aritmética.</translation>
        </message>
        <message>
            <source>Nothing was changed.</source>
            <translation>No se cambió nada.</translation>
        </message>
        <message>
            <source>Nothing was exported.</source>
            <translation>No se exportó nada.</translation>
        </message>
        <message>
            <source>Nothing was imported.</source>
            <translation>No se importó nada.</translation>
        </message>
        <message>
            <source>Nothing was saved.</source>
            <translation>No se guardó nada.</translation>
        </message>
        <message>
            <source>Now 1 to 5 hold a die. Press R before you enter the next roll.</source>
            <translation>Ahora 1 a 5 retienen un dado. Pulsa R antes de introducir la siguiente tirada.</translation>
        </message>
        <message>
            <source>Now you’re playing like me.</source>
            <translation>Ya juegas como yo.</translation>
        </message>
        <message>
            <source>OK</source>
            <translation>Aceptar</translation>
        </message>
        <message>
            <source>Off</source>
            <translation>Desactivada</translation>
        </message>
        <message>
            <source>On to the next game?</source>
            <translation>¿Pasar a la siguiente partida?</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, each further turn that is scored with five alike earns an extra {bonus}.</source>
            <translation>Cuando Cinco iguales ya tiene puntos, cada turno que se anote con cinco iguales gana {bonus} extra.</translation>
        </message>
        <message>
            <source>Once Five of a Kind holds points, five alike are a joker (but not after a zero):</source>
            <translation>Cuando Cinco iguales ya tiene puntos, cinco dados iguales son un comodín (tras un cero, no):</translation>
        </message>
        <message>
            <source>Once Five of a Kind is written, even with a zero, five alike are a joker:</source>
            <translation>Una vez anotada Cinco iguales, incluso con un cero, cinco dados iguales son un comodín:</translation>
        </message>
        <message>
            <source>One</source>
            <translation>Uno</translation>
        </message>
        <message>
            <source>One Pair</source>
            <translation>Un par</translation>
        </message>
        <message>
            <source>One click on a row, on either form, writes it for the player to move.</source>
            <translation>Un clic en una casilla, en cualquiera de las dos hojas, la anota para quien tiene el turno.</translation>
        </message>
        <message>
            <source>One game a day, against Earl</source>
            <translation>Una partida al día, contra Earl</translation>
        </message>
        <message>
            <source>One is made after every game and every other change. Restoring one adds what the record lacks, and takes nothing away.</source>
            <translation>Se hace una tras cada partida y cada otro cambio. Restaurarla añade lo que falta en el archivo y no quita nada.</translation>
        </message>
        <message>
            <source>One more turn and I’d have had you.</source>
            <translation>Un turno más y te alcanzaba.</translation>
        </message>
        <message>
            <source>One player or two?

One: {one}
Two: {two}</source>
            <translation>¿Un jugador o dos?

Uno: {one}
Dos: {two}</translation>
        </message>
        <message>
            <source>Ones</source>
            <translation>Unos</translation>
        </message>
        <message>
            <source>Ones to Sixes, added up.</source>
            <translation>La suma de Unos a Seises.</translation>
        </message>
        <message>
            <source>Only dice that were really thrown count, never held ones. People and computers get their dice from one source, which is not told whose turn it is.</source>
            <translation>Solo cuentan los dados que se tiraron de verdad, nunca los retenidos. Personas y máquinas reciben sus dados de una misma fuente, que no sabe de quién es el turno.</translation>
        </message>
        <message>
            <source>Only five of a kind can save me.</source>
            <translation>Solo cinco iguales pueden salvarme.</translation>
        </message>
        <message>
            <source>Only the row just written can be taken back.</source>
            <translation>Solo se puede retirar la última anotación.</translation>
        </message>
        <message>
            <source>Only the totals are kept, as another card of the game has no rows</source>
            <comment>reason</comment>
            <translation>Solo se guardan los totales, porque otra hoja de la partida no tiene casillas</translation>
        </message>
        <message>
            <source>Only the totals of this game are known.</source>
            <translation>De esta partida solo se conocen los totales.</translation>
        </message>
        <message>
            <source>Open</source>
            <translation>Abrir</translation>
        </message>
        <message>
            <source>Open Rules</source>
            <translation>Abrir reglas</translation>
        </message>
        <message>
            <source>Open a File…</source>
            <translation>Abrir un archivo…</translation>
        </message>
        <message>
            <source>Operation not permitted</source>
            <comment>reason</comment>
            <translation>El sistema no lo permite</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>Rival</translation>
        </message>
        <message>
            <source>Opponents</source>
            <translation>Rivales</translation>
        </message>
        <message>
            <source>Orange</source>
            <translation>Naranja</translation>
        </message>
        <message>
            <source>Other copy, {date}</source>
            <translation>Otra copia, {date}</translation>
        </message>
        <message>
            <source>Other rules are called {name}. Choose another name.</source>
            <translation>Ya hay otras reglas llamadas «{name}». Elige otro nombre.</translation>
        </message>
        <message>
            <source>Otherwise they go in any open lower row, and score as if they fitted it.</source>
            <translation>Si no, van en cualquier casilla inferior libre y puntúan como si encajaran.</translation>
        </message>
        <message>
            <source>Our rules</source>
            <translation>Nuestras reglas</translation>
        </message>
        <message>
            <source>Overlooking an upper row</source>
            <translation>No ver una casilla superior</translation>
        </message>
        <message>
            <source>Overlooking pairs</source>
            <translation>No ver las parejas</translation>
        </message>
        <message>
            <source>Overlooking straights</source>
            <translation>No ver las escaleras</translation>
        </message>
        <message>
            <source>Overview</source>
            <translation>Resumen</translation>
        </message>
        <message>
            <source>Owl</source>
            <translation>Búho</translation>
        </message>
        <message>
            <source>P&amp;ractise These</source>
            <translation>&amp;Practicar estos</translation>
        </message>
        <message>
            <source>Par</source>
            <translation>Referencia</translation>
        </message>
        <message>
            <source>Passed over, as being no card</source>
            <comment>reason</comment>
            <translation>Pasado por alto, por no ser una hoja</translation>
        </message>
        <message>
            <source>Passed over, as being of other rules</source>
            <comment>reason</comment>
            <translation>Pasado por alto, por ser de otras reglas</translation>
        </message>
        <message>
            <source>Past your best of {best}!</source>
            <translation>¡Récord de {best} superado!</translation>
        </message>
        <message>
            <source>Paste a friend’s line, or type any code</source>
            <translation>Pega una línea compartida o escribe cualquier código</translation>
        </message>
        <message>
            <source>Paste this line into the game to play the same dice.</source>
            <translation>Pega esta línea en el juego para jugar con los mismos dados.</translation>
        </message>
        <message>
            <source>People</source>
            <translation>Personas</translation>
        </message>
        <message>
            <source>People…</source>
            <translation>Personas…</translation>
        </message>
        <message>
            <source>Perfect play</source>
            <translation>Juego perfecto</translation>
        </message>
        <message>
            <source>Perfect play would average</source>
            <translation>El juego perfecto daría de media</translation>
        </message>
        <message>
            <source>Period</source>
            <translation>Período</translation>
        </message>
        <message>
            <source>Permission denied</source>
            <comment>reason</comment>
            <translation>No tienes permiso</translation>
        </message>
        <message>
            <source>Person</source>
            <translation>Persona</translation>
        </message>
        <message>
            <source>Personal best!</source>
            <translation>¡Récord personal!</translation>
        </message>
        <message>
            <source>Pick a row first: click it, or use Up and Down.</source>
            <translation>Primero elige una casilla, con un clic o con las flechas.</translation>
        </message>
        <message>
            <source>Pick a row on the card, then record it.</source>
            <translation>Elige una casilla de la hoja y anótala.</translation>
        </message>
        <message>
            <source>Pick an open row and record the score. Dice that do not fit the row score 0, and a written row is final.</source>
            <translation>Elige una casilla libre y anota los puntos. Si los dados no encajan en la casilla valen 0, y lo anotado es definitivo.</translation>
        </message>
        <message>
            <source>Pick the previous or next row</source>
            <translation>Elegir la casilla anterior o la siguiente</translation>
        </message>
        <message>
            <source>Pink</source>
            <translation>Rosa</translation>
        </message>
        <message>
            <source>Plain</source>
            <translation>Sencillas</translation>
        </message>
        <message>
            <source>Play</source>
            <translation>Jugar</translation>
        </message>
        <message>
            <source>Play &amp;sounds</source>
            <translation>Reproducir &amp;sonidos</translation>
        </message>
        <message>
            <source>Play Again</source>
            <translation>Jugar otra vez</translation>
        </message>
        <message>
            <source>Play Anyway</source>
            <translation>Jugarla igual</translation>
        </message>
        <message>
            <source>Play This Challenge</source>
            <translation>Jugar este reto</translation>
        </message>
        <message>
            <source>Play again?</source>
            <translation>¿Otra partida?</translation>
        </message>
        <message>
            <source>Play against {name}</source>
            <translation>Jugar contra {name}</translation>
        </message>
        <message>
            <source>Played. See the calendar</source>
            <translation>Jugada. Ver el calendario</translation>
        </message>
        <message>
            <source>Played: {move}</source>
            <translation>Jugada: {move}</translation>
        </message>
        <message>
            <source>Player</source>
            <translation>Jugador</translation>
        </message>
        <message>
            <source>Player {number}</source>
            <translation>Jugador {number}</translation>
        </message>
        <message>
            <source>Players</source>
            <translation>Jugadores</translation>
        </message>
        <message>
            <source>Playing on</source>
            <translation>Sigues jugando</translation>
        </message>
        <message>
            <source>Plays for the most points.</source>
            <translation>Juega por el máximo de puntos.</translation>
        </message>
        <message>
            <source>Point at a figure, or reach it with Tab, to see what it counts.</source>
            <translation>Señala una cifra, o llega a ella con Tab, para ver qué cuenta.</translation>
        </message>
        <message>
            <source>Points</source>
            <translation>Puntos</translation>
        </message>
        <message>
            <source>Points a game</source>
            <translation>Por partida</translation>
        </message>
        <message>
            <source>Points added</source>
            <translation>Puntos añadidos</translation>
        </message>
        <message>
            <source>Points lost per game</source>
            <translation>Pérdida por partida</translation>
        </message>
        <message>
            <source>Points needed for the upper bonus</source>
            <translation>Puntos necesarios para el bono superior</translation>
        </message>
        <message>
            <source>Portrait</source>
            <translation>Retrato</translation>
        </message>
        <message>
            <source>Position in the game</source>
            <translation>Posición en la partida</translation>
        </message>
        <message>
            <source>Practice</source>
            <translation>Práctica</translation>
        </message>
        <message>
            <source>Practice cannot begin</source>
            <translation>La práctica no puede empezar</translation>
        </message>
        <message numerus="yes">
            <source>Practice · %Ln due</source>
            <translation>
                <numerusform>Práctica · queda %Ln</numerusform>
                <numerusform>Práctica · quedan %Ln</numerusform>
            </translation>
        </message>
        <message>
            <source>Practice · done</source>
            <translation>Práctica · hecha</translation>
        </message>
        <message>
            <source>Practice: {name}, {rules}</source>
            <translation>Práctica: {name}, {rules}</translation>
        </message>
        <message>
            <source>Practise…</source>
            <translation>Practicar…</translation>
        </message>
        <message>
            <source>Preferences</source>
            <translation>Preferencias</translation>
        </message>
        <message>
            <source>Press Enter to write it.</source>
            <translation>Presiona Intro para anotar.</translation>
        </message>
        <message>
            <source>Press P to play it anyway, H to see the better move, or Esc.</source>
            <translation>Pulsa P para jugarla igual, H para ver la jugada mejor, o Esc.</translation>
        </message>
        <message>
            <source>Preview</source>
            <translation>Vista previa</translation>
        </message>
        <message>
            <source>Previous month</source>
            <translation>Mes anterior</translation>
        </message>
        <message>
            <source>Print</source>
            <translation>Imprimir</translation>
        </message>
        <message>
            <source>Print Car&amp;ds…</source>
            <translation>Imprimir &amp;hojas…</translation>
        </message>
        <message>
            <source>Print Cards</source>
            <translation>Imprimir hojas</translation>
        </message>
        <message>
            <source>Print…</source>
            <translation>Imprimir…</translation>
        </message>
        <message>
            <source>Problem {number} of {count}</source>
            <translation>Problema {number} de {count}</translation>
        </message>
        <message>
            <source>Pure accident, I promise.</source>
            <translation>Fue sin querer, lo juro.</translation>
        </message>
        <message>
            <source>Purple</source>
            <translation>Morado</translation>
        </message>
        <message>
            <source>Put a zero only where you expect the least later on.</source>
            <translation>Pon un cero solo donde menos esperes conseguir después.</translation>
        </message>
        <message>
            <source>Put a zero where you expect least: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Pon el cero donde menos esperes: un turno para {row} da {points} de media, y uno para {other_row}, {other_points}.</translation>
        </message>
        <message>
            <source>Quit. The game resumes at the next start.</source>
            <translation>Salir. La partida se reanuda al volver a abrir el juego.</translation>
        </message>
        <message>
            <source>Quit? The game will be here when you come back.</source>
            <translation>¿Salir? La partida seguirá aquí cuando vuelvas.</translation>
        </message>
        <message>
            <source>RETIRE!</source>
            <translation>¡RETÍRATE!</translation>
        </message>
        <message>
            <source>Rabbit</source>
            <translation>Conejo</translation>
        </message>
        <message>
            <source>Re&amp;cord Score</source>
            <translation>&amp;Anotar</translation>
        </message>
        <message>
            <source>Reach {target} in Ones to Sixes for a bonus of {bonus}.</source>
            <translation>Llega a {target} en la parte superior para un bono de {bonus}.</translation>
        </message>
        <message>
            <source>Read the cards</source>
            <translation>Leer las hojas</translation>
        </message>
        <message>
            <source>Read-only file system</source>
            <comment>reason</comment>
            <translation>El disco es de solo lectura</translation>
        </message>
        <message>
            <source>Reading score sheets…</source>
            <translation>Leyendo hojas de puntuación…</translation>
        </message>
        <message>
            <source>Real dice</source>
            <translation>Dados reales</translation>
        </message>
        <message>
            <source>Real dice in seat {number}</source>
            <translation>Dados reales en el puesto {number}</translation>
        </message>
        <message>
            <source>Real dice: correct the cell in focus, or the latest</source>
            <translation>Dados reales: corregir la casilla enfocada o la última</translation>
        </message>
        <message>
            <source>Real dice: enter a face. After Up or Down, digits are the points.</source>
            <translation>Dados reales: introducir una cara. Tras Arriba o Abajo, los dígitos son los puntos.</translation>
        </message>
        <message>
            <source>Real dice: take away the last face</source>
            <translation>Dados reales: quitar el último dado</translation>
        </message>
        <message>
            <source>Record</source>
            <comment>a best performance</comment>
            <translation>Récord</translation>
        </message>
        <message>
            <source>Record Score</source>
            <translation>Anotar</translation>
        </message>
        <message>
            <source>Record against each opponent</source>
            <translation>Balance contra cada rival</translation>
        </message>
        <message>
            <source>Record the score in the first open row: the card is written from top to bottom. Dice that do not fit the row score 0.</source>
            <translation>Anota los puntos en la primera casilla libre: la hoja se llena de arriba abajo. Los dados que no encajan en la casilla valen 0.</translation>
        </message>
        <message>
            <source>Record the score, or press the focused button</source>
            <translation>Anotar los puntos o presionar el botón que tiene el foco</translation>
        </message>
        <message>
            <source>Records</source>
            <translation>Récords</translation>
        </message>
        <message>
            <source>Rematch</source>
            <translation>Revancha</translation>
        </message>
        <message>
            <source>Rematches keep a running tally.</source>
            <translation>Las revanchas llevan un marcador.</translation>
        </message>
        <message>
            <source>Removed</source>
            <translation>Retirada</translation>
        </message>
        <message>
            <source>Removed Games</source>
            <translation>Partidas retiradas</translation>
        </message>
        <message>
            <source>Res&amp;tart…</source>
            <translation>&amp;Reiniciar…</translation>
        </message>
        <message>
            <source>Reset the Filters</source>
            <translation>Restablecer los filtros</translation>
        </message>
        <message>
            <source>Restart with the same players</source>
            <translation>Reiniciar con los mismos jugadores</translation>
        </message>
        <message>
            <source>Result</source>
            <translation>Resultado</translation>
        </message>
        <message>
            <source>Retry</source>
            <translation>Reintentar</translation>
        </message>
        <message>
            <source>Review</source>
            <translation>Análisis</translation>
        </message>
        <message>
            <source>Review of the Game of {date}</source>
            <translation>Análisis de la partida del {date}</translation>
        </message>
        <message>
            <source>Right! {move}.</source>
            <translation>¡Correcto! {move}.</translation>
        </message>
        <message>
            <source>Roll</source>
            <translation>Tirar</translation>
        </message>
        <message>
            <source>Roll all five</source>
            <translation>Tirar los cinco</translation>
        </message>
        <message>
            <source>Roll all five dice.</source>
            <translation>Tira los cinco dados.</translation>
        </message>
        <message>
            <source>Roll on: that brings {points} on average this turn, against {other_points} now.</source>
            <translation>Sigue tirando: eso da {points} de media en este turno, frente a {other_points} ahora.</translation>
        </message>
        <message>
            <source>Roll the dice first.</source>
            <translation>Primero tira los dados.</translation>
        </message>
        <message>
            <source>Rolled:</source>
            <translation>Tirada:</translation>
        </message>
        <message>
            <source>Rolling all five</source>
            <translation>Tirar los cinco</translation>
        </message>
        <message>
            <source>Rolling good dice away</source>
            <translation>Desperdiciar buenos dados</translation>
        </message>
        <message>
            <source>Rolls in a turn</source>
            <translation>Tiradas por turno</translation>
        </message>
        <message>
            <source>Rolls left</source>
            <translation>Tiradas restantes</translation>
        </message>
        <message>
            <source>Round</source>
            <translation>Ronda</translation>
        </message>
        <message>
            <source>Round {round} of {rounds}</source>
            <translation>Ronda {round} de {rounds}</translation>
        </message>
        <message>
            <source>Row</source>
            <translation>Casilla</translation>
        </message>
        <message>
            <source>Rubbed out for {name}: {score}.</source>
            <translation>Borrado para {name}: {score}.</translation>
        </message>
        <message>
            <source>Rules</source>
            <translation>Reglas</translation>
        </message>
        <message>
            <source>Rules and Keys</source>
            <translation>Reglas y teclas</translation>
        </message>
        <message>
            <source>Rules file</source>
            <translation>Archivo de reglas</translation>
        </message>
        <message>
            <source>Rules of Th&amp;umb</source>
            <translation>&amp;Reglas prácticas</translation>
        </message>
        <message>
            <source>Rules of Thumb</source>
            <translation>Reglas prácticas</translation>
        </message>
        <message>
            <source>Rules of thumb: {name}</source>
            <translation>Reglas prácticas: {name}</translation>
        </message>
        <message>
            <source>Rules: {name}</source>
            <translation>Reglas: {name}</translation>
        </message>
        <message>
            <source>S&amp;kip Animation</source>
            <translation>&amp;Omitir animación</translation>
        </message>
        <message>
            <source>Save</source>
            <translation>Guardar</translation>
        </message>
        <message>
            <source>Save Chance for a roll that would hurt in every other row.</source>
            <translation>Guarda «Azar» para una tirada que dolería en cualquier otra casilla.</translation>
        </message>
        <message>
            <source>Save Rules</source>
            <translation>Guardar reglas</translation>
        </message>
        <message>
            <source>Save as PDF</source>
            <translation>Guardar como PDF</translation>
        </message>
        <message>
            <source>Save as PDF…</source>
            <translation>Guardar como PDF…</translation>
        </message>
        <message>
            <source>Save to a File…</source>
            <translation>Guardar en un archivo…</translation>
        </message>
        <message>
            <source>Save upper rows for three or more dice, the high rows above all.</source>
            <translation>Guarda las casillas superiores, sobre todo las altas, para tres dados o más.</translation>
        </message>
        <message>
            <source>Save {row} for higher dice: it pays {points} now, and can pay {other_points}.</source>
            <translation>Guarda {row} para dados más altos: ahora da {points}, y puede dar {other_points}.</translation>
        </message>
        <message>
            <source>Saved as {file}.</source>
            <translation>Guardado como {file}.</translation>
        </message>
        <message>
            <source>Saved as {path}</source>
            <translation>Guardado como {path}</translation>
        </message>
        <message>
            <source>Saved for {day}. {result} Enter the next, or close.</source>
            <translation>Guardado para el {day}. {result} Anota el siguiente o cierra.</translation>
        </message>
        <message>
            <source>Saves everything in one file, to keep or to take elsewhere.</source>
            <translation>Guarda todo en un archivo, para conservarlo o llevarlo a otro sitio.</translation>
        </message>
        <message>
            <source>Saves the points of every card, without the dice.</source>
            <translation>Guarda los puntos de cada hoja, sin los dados.</translation>
        </message>
        <message>
            <source>Score</source>
            <translation>Puntos</translation>
        </message>
        <message>
            <source>Score form of {name}</source>
            <translation>Hoja de puntos de {name}</translation>
        </message>
        <message>
            <source>Score {row}</source>
            <translation>Anotar «{row}»</translation>
        </message>
        <message>
            <source>Score, in bands of {width}</source>
            <translation>Puntos, en tramos de {width}</translation>
        </message>
        <message>
            <source>Scorecard</source>
            <translation>Hoja de puntos</translation>
        </message>
        <message>
            <source>Scores</source>
            <translation>Puntos</translation>
        </message>
        <message>
            <source>Seat at least one player.</source>
            <translation>Ocupa al menos un asiento.</translation>
        </message>
        <message>
            <source>Seat {number}</source>
            <translation>Asiento {number}</translation>
        </message>
        <message>
            <source>Seen before</source>
            <translation>Ya visto</translation>
        </message>
        <message>
            <source>Set a Table</source>
            <translation>Preparar una mesa</translation>
        </message>
        <message>
            <source>Set up a position</source>
            <translation>Prepara una posición</translation>
        </message>
        <message>
            <source>Share of full cards</source>
            <translation>Proporción de hojas completas</translation>
        </message>
        <message>
            <source>Show</source>
            <comment>an example</comment>
            <translation>Ver</translation>
        </message>
        <message>
            <source>Show Me</source>
            <translation>Muéstramela</translation>
        </message>
        <message>
            <source>Show Position</source>
            <translation>Ver la posición</translation>
        </message>
        <message>
            <source>Show {rules}</source>
            <translation>Mostrar «{rules}»</translation>
        </message>
        <message>
            <source>Show “{title}” as a table</source>
            <translation>Mostrar «{title}» como tabla</translation>
        </message>
        <message>
            <source>Sixes</source>
            <translation>Seises</translation>
        </message>
        <message>
            <source>Skip Animation</source>
            <translation>Omitir</translation>
        </message>
        <message numerus="yes">
            <source>Skipped %Ln game(s) that the record already holds.</source>
            <translation>
                <numerusform>Se omitió %Ln partida que ya está en el registro.</numerusform>
                <numerusform>Se omitieron %Ln partidas que ya están en el registro.</numerusform>
            </translation>
        </message>
        <message>
            <source>Skipped, as the file has the same game twice</source>
            <comment>reason</comment>
            <translation>Omitido, porque el archivo tiene la misma partida dos veces</translation>
        </message>
        <message>
            <source>Skipped, with the rest of its game, for an empty cell that no total confirms</source>
            <comment>reason</comment>
            <translation>Omitido, con el resto de su partida, por una casilla vacía que ningún total confirma</translation>
        </message>
        <message>
            <source>Slow</source>
            <translation>Lenta</translation>
        </message>
        <message>
            <source>Slow tractor, same road.</source>
            <translation>El tractor es lento, pero llega.</translation>
        </message>
        <message>
            <source>Small Straight</source>
            <translation>Escalera menor</translation>
        </message>
        <message>
            <source>So close. Spiritually.</source>
            <translation>Por muy poco. En espíritu.</translation>
        </message>
        <message>
            <source>Solo</source>
            <translation>Solitario</translation>
        </message>
        <message>
            <source>Somebody take a picture.</source>
            <translation>Que alguien saque una foto.</translation>
        </message>
        <message>
            <source>Someone without games can be removed. Anyone else can be hidden from the lists.</source>
            <translation>Quien no tiene partidas se puede quitar. Los demás se pueden ocultar de las listas.</translation>
        </message>
        <message>
            <source>Something unexpected went wrong. The game goes on from the last move.</source>
            <translation>Ocurrió un error inesperado. La partida sigue desde la última jugada.</translation>
        </message>
        <message>
            <source>Sort the &amp;dice after each roll</source>
            <translation>Ordenar los &amp;dados tras cada tirada</translation>
        </message>
        <message>
            <source>Sow early, reap later.</source>
            <translation>El que siembra, cosecha.</translation>
        </message>
        <message>
            <source>Space sorts by the current column.</source>
            <translation>La barra espaciadora ordena por la columna actual.</translation>
        </message>
        <message>
            <source>Spend a cheap row on poor dice: a turn for {row} averages {points}, and one for {other_row} {other_points}.</source>
            <translation>Gasta una casilla barata con dados malos: un turno para {row} da {points} de media, y uno para {other_row}, {other_points}.</translation>
        </message>
        <message>
            <source>Spending Chance too soon</source>
            <translation>Gastar «Azar» muy pronto</translation>
        </message>
        <message>
            <source>Spreadsheet</source>
            <translation>Hoja de cálculo</translation>
        </message>
        <message>
            <source>Standard</source>
            <translation>Estándar</translation>
        </message>
        <message>
            <source>Standings</source>
            <translation>Clasificación</translation>
        </message>
        <message>
            <source>Start</source>
            <comment>of a replay</comment>
            <translation>Inicio</translation>
        </message>
        <message>
            <source>Start Game</source>
            <translation>Empezar partida</translation>
        </message>
        <message>
            <source>Start Match</source>
            <translation>Empezar el encuentro</translation>
        </message>
        <message>
            <source>Start from</source>
            <translation>Partir de</translation>
        </message>
        <message>
            <source>Started</source>
            <translation>Inicio</translation>
        </message>
        <message>
            <source>Statistics</source>
            <translation>Estadísticas</translation>
        </message>
        <message>
            <source>Steady. Builds the upper section first.</source>
            <translation>Constante. Llena primero la sección superior.</translation>
        </message>
        <message>
            <source>Stop</source>
            <translation>Stop</translation>
        </message>
        <message>
            <source>Stop at a full house if its row is open, unless the three are fours or higher and their upper row is open.</source>
            <translation>Plántate con un full si su casilla está libre, salvo que el trío sea de cuatros o más y su casilla superior esté libre.</translation>
        </message>
        <message>
            <source>Stop at five alike or five in a run, if they can still score as such.</source>
            <translation>Plántate con cinco iguales o cinco seguidos, si aún puntúan como tales.</translation>
        </message>
        <message>
            <source>Stopping early</source>
            <translation>Plantarse pronto</translation>
        </message>
        <message>
            <source>Straight as a fence line.</source>
            <translation>Derecha como un surco.</translation>
        </message>
        <message>
            <source>T&amp;heme:</source>
            <translation>&amp;Tema:</translation>
        </message>
        <message>
            <source>Table</source>
            <translation>Mesa</translation>
        </message>
        <message>
            <source>Table</source>
            <comment>of numbers</comment>
            <translation>Tabla</translation>
        </message>
        <message>
            <source>Tabletop</source>
            <translation>De mesa</translation>
        </message>
        <message>
            <source>Take &amp;Back</source>
            <translation>Retirar anota&amp;ción</translation>
        </message>
        <message>
            <source>Take Back</source>
            <translation>Retirar</translation>
        </message>
        <message>
            <source>Take away the last face</source>
            <translation>Quitar el último dado</translation>
        </message>
        <message>
            <source>Take back a row, where the table allows it</source>
            <translation>Retirar una anotación, si la mesa lo permite</translation>
        </message>
        <message>
            <source>Take turns at this keyboard.</source>
            <translation>Por turnos en este teclado.</translation>
        </message>
        <message>
            <source>Take {row} while you have it: a whole turn makes it only {odds}.</source>
            <translation>Anota {row} ahora que lo tienes: un turno entero solo lo logra {odds}.</translation>
        </message>
        <message>
            <source>Taken for a solo game</source>
            <comment>reason</comment>
            <translation>Tomado por partida en solitario</translation>
        </message>
        <message>
            <source>Taking over your games from the earlier version. You can play meanwhile.</source>
            <translation>Se están incorporando tus partidas de la versión anterior. Mientras tanto puedes jugar.</translation>
        </message>
        <message>
            <source>Teenager with headphones</source>
            <translation>Adolescente con auriculares</translation>
        </message>
        <message>
            <source>That name cannot be stored. Choose another.</source>
            <translation>Ese nombre no se puede guardar. Elige otro.</translation>
        </message>
        <message>
            <source>That person gets all the games. This cannot be undone.</source>
            <translation>Esa persona recibe todas las partidas. No se puede deshacer.</translation>
        </message>
        <message>
            <source>That row is already written. Pick an open one.</source>
            <translation>Esa casilla ya está anotada. Elige una libre.</translation>
        </message>
        <message>
            <source>That will not do: {why}.</source>
            <translation>Así no puede ser: {why}.</translation>
        </message>
        <message>
            <source>That’ll hold.</source>
            <translation>Esto aguanta.</translation>
        </message>
        <message>
            <source>That’s the roof on. Now the rest of the house.</source>
            <translation>El techo ya está. Ahora, el resto de la casa.</translation>
        </message>
        <message>
            <source>That’s what I call an investment.</source>
            <translation>A eso lo llamo yo una inversión.</translation>
        </message>
        <message>
            <source>The 1990 Table</source>
            <translation>La mesa de 1990</translation>
        </message>
        <message>
            <source>The 1990 table is for one or two, without real dice.</source>
            <translation>La mesa de 1990 es para uno o dos, sin dados reales.</translation>
        </message>
        <message>
            <source>The American boxed game: jokers even after a zero.</source>
            <translation>El juego estadounidense de caja: comodines incluso tras un cero.</translation>
        </message>
        <message>
            <source>The American game: 13 rows, with jokers and an extra bonus.</source>
            <translation>El juego estadounidense: 13 casillas, comodines y bono extra.</translation>
        </message>
        <message>
            <source>The GO arrow stands on the side of the player to move. Click it to roll.</source>
            <translation>La flecha GO está del lado de quien tiene el turno. Haz clic en ella para tirar.</translation>
        </message>
        <message>
            <source>The German game: 13 rows, without jokers or an extra bonus.</source>
            <translation>El juego alemán: 13 casillas, sin comodines ni bono extra.</translation>
        </message>
        <message>
            <source>The Nordic game, written from top to bottom.</source>
            <translation>El juego nórdico, anotado de arriba abajo.</translation>
        </message>
        <message>
            <source>The Nordic game: 15 rows, with pairs and a bonus of 50.</source>
            <translation>El juego nórdico: 15 casillas, con parejas y un bono de 50.</translation>
        </message>
        <message>
            <source>The account is closed.</source>
            <translation>Cuenta saldada.</translation>
        </message>
        <message>
            <source>The backup of {date} has been restored. Games that you deleted after that may be back.</source>
            <translation>Se ha restaurado la copia de seguridad del {date}. Puede que hayan vuelto partidas que eliminaste después.</translation>
        </message>
        <message>
            <source>The best play came from {best}, and {lucky} had the most luck.</source>
            <translation>El mejor juego fue el de {best}, y {lucky} tuvo más suerte que nadie.</translation>
        </message>
        <message>
            <source>The books balance.</source>
            <translation>Las cuentas cuadran.</translation>
        </message>
        <message>
            <source>The card cannot win this game, but {name} stays in the match.</source>
            <translation>La hoja no puede ganar esta partida, pero {name} sigue en el encuentro.</translation>
        </message>
        <message>
            <source>The chances up to round {round} are estimates.</source>
            <translation>Las probabilidades hasta la ronda {round} son estimaciones.</translation>
        </message>
        <message>
            <source>The coach found no bad habit in your latest games.</source>
            <translation>El entrenador no encontró malos hábitos en tus últimas partidas.</translation>
        </message>
        <message>
            <source>The coach found no mistake.</source>
            <translation>El entrenador no ha encontrado ningún error.</translation>
        </message>
        <message>
            <source>The coach goes through each full card once its game ends.</source>
            <translation>El entrenador repasa cada hoja completa cuando acaba su partida.</translation>
        </message>
        <message>
            <source>The coach is going through the game…</source>
            <translation>El entrenador está repasando la partida…</translation>
        </message>
        <message>
            <source>The coach is going through your games: {share}</source>
            <translation>El entrenador está repasando tus partidas: {share}</translation>
        </message>
        <message>
            <source>The coach is looking at your latest games.</source>
            <translation>El entrenador está mirando tus últimas partidas.</translation>
        </message>
        <message>
            <source>The coach is working out the odds…</source>
            <translation>El entrenador calcula las probabilidades…</translation>
        </message>
        <message>
            <source>The coach would choose this die.</source>
            <translation>El entrenador elegiría este dado.</translation>
        </message>
        <message>
            <source>The coach’s findings cannot be saved.</source>
            <translation>No se pueden guardar las conclusiones del entrenador.</translation>
        </message>
        <message>
            <source>The course of the game</source>
            <translation>El curso de la partida</translation>
        </message>
        <message>
            <source>The damaged file is kept as {path}</source>
            <translation>El archivo dañado se conserva como {path}</translation>
        </message>
        <message>
            <source>The decision was sound. The dice were not.</source>
            <translation>La decisión fue correcta. Los dados, no.</translation>
        </message>
        <message>
            <source>The details are in {path}</source>
            <translation>Los detalles están en {path}</translation>
        </message>
        <message>
            <source>The dice gave {luck} points less than usual, and choices cost {lost}.</source>
            <translation>Los dados dieron {luck} puntos menos de lo normal, y las decisiones costaron {lost}.</translation>
        </message>
        <message>
            <source>The dice gave {luck} points more than usual, and choices cost {lost}.</source>
            <translation>Los dados dieron {luck} puntos más de lo normal, y las decisiones costaron {lost}.</translation>
        </message>
        <message>
            <source>The dice show {dice}</source>
            <translation>Los dados muestran {dice}</translation>
        </message>
        <message>
            <source>The dice that show {face}, added up</source>
            <translation>La suma de los dados con un {face}</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>El disco está lleno.</translation>
        </message>
        <message>
            <source>The expected points given up against the best moves, added up.</source>
            <translation>La suma de los puntos esperados que se cedieron frente a las mejores jugadas.</translation>
        </message>
        <message numerus="yes">
            <source>The file also has %Ln game(s) that you deleted here.</source>
            <translation>
                <numerusform>El archivo también tiene %Ln partida que eliminaste aquí.</numerusform>
                <numerusform>El archivo también tiene %Ln partidas que eliminaste aquí.</numerusform>
            </translation>
        </message>
        <message>
            <source>The file holds no games.</source>
            <translation>El archivo no contiene partidas.</translation>
        </message>
        <message>
            <source>The file holds only the games that were not saved.</source>
            <translation>El archivo solo contiene las partidas que no se guardaron.</translation>
        </message>
        <message>
            <source>The game has been put right.</source>
            <translation>La partida se ha corregido.</translation>
        </message>
        <message>
            <source>The game in progress could not be shown, and has been put aside.</source>
            <translation>La partida en curso no se ha podido mostrar y se ha dejado aparte.</translation>
        </message>
        <message>
            <source>The game is over.</source>
            <translation>La partida terminó.</translation>
        </message>
        <message>
            <source>The game of {date}</source>
            <translation>La partida del {date}</translation>
        </message>
        <message>
            <source>The game was abandoned here.</source>
            <translation>La partida se abandonó aquí.</translation>
        </message>
        <message>
            <source>The game was not finished.</source>
            <translation>La partida quedó sin terminar.</translation>
        </message>
        <message>
            <source>The highest total on a full card, even if the game was then abandoned.</source>
            <translation>El total más alto de una hoja completa, aunque después se abandonara la partida.</translation>
        </message>
        <message>
            <source>The highest total wins. F1 shows the rules.</source>
            <translation>Gana el total más alto. F1 muestra las reglas.</translation>
        </message>
        <message>
            <source>The joker rule leaves no choice.</source>
            <translation>La regla del comodín no deja elección.</translation>
        </message>
        <message>
            <source>The last change was undone.</source>
            <translation>Se ha deshecho el último cambio.</translation>
        </message>
        <message>
            <source>The lower rows, added up.</source>
            <translation>La suma de las casillas inferiores.</translation>
        </message>
        <message>
            <source>The match after game {game} of {games}</source>
            <translation>El encuentro tras la partida {game} de {games}</translation>
        </message>
        <message>
            <source>The match goes on without {name}.</source>
            <translation>El encuentro sigue sin {name}.</translation>
        </message>
        <message>
            <source>The match goes to</source>
            <translation>El encuentro se decide por</translation>
        </message>
        <message>
            <source>The match is a draw between {name}.</source>
            <translation>El encuentro acaba en empate entre {name}.</translation>
        </message>
        <message>
            <source>The mean total of the full cards, even if the game was then abandoned.</source>
            <translation>El total promedio de las hojas completas, aunque después se abandonara la partida.</translation>
        </message>
        <message>
            <source>The old Yacht game: 12 rows, and no bonuses.</source>
            <translation>El Yacht antiguo: 12 casillas y ningún bono.</translation>
        </message>
        <message>
            <source>The opponents, the coach and the statistics all follow these rules.</source>
            <translation>Los rivales, el entrenador y las estadísticas siguen estas reglas.</translation>
        </message>
        <message>
            <source>The program’s dice</source>
            <translation>Dados del programa</translation>
        </message>
        <message>
            <source>The record cannot be read or written.</source>
            <translation>No se puede leer o escribir el registro.</translation>
        </message>
        <message numerus="yes">
            <source>The record had lost %Ln game(s). Its backups have supplied what was missing.</source>
            <translation>
                <numerusform>Al registro le faltaba %Ln partida. Se ha recuperado de las copias de seguridad.</numerusform>
                <numerusform>Al registro le faltaban %Ln partidas. Se han recuperado de las copias de seguridad.</numerusform>
            </translation>
        </message>
        <message>
            <source>The record has disappeared.</source>
            <translation>El registro ha desaparecido.</translation>
        </message>
        <message>
            <source>The record is busy, perhaps with an import.</source>
            <translation>El registro está ocupado, quizá con una importación.</translation>
        </message>
        <message>
            <source>The record is damaged.</source>
            <translation>El registro está dañado.</translation>
        </message>
        <message>
            <source>The record is from a newer Five of a Kind, and is left untouched.</source>
            <translation>El registro es de una versión más reciente de Five of a Kind y se deja intacto.</translation>
        </message>
        <message>
            <source>The record lacks games that its backups hold.</source>
            <translation>Al registro le faltan partidas que están en sus copias de seguridad.</translation>
        </message>
        <message>
            <source>The record of your games had disappeared.</source>
            <translation>El registro de tus partidas había desaparecido.</translation>
        </message>
        <message>
            <source>The record of your games was damaged.</source>
            <translation>El registro de tus partidas estaba dañado.</translation>
        </message>
        <message>
            <source>The record’s folder cannot be written.</source>
            <translation>No se puede escribir en la carpeta del registro.</translation>
        </message>
        <message>
            <source>The row just written can be taken back until someone rolls.</source>
            <translation>La última anotación se puede deshacer hasta que alguien tire.</translation>
        </message>
        <message>
            <source>The rows are written from top to bottom, and {row} is next.</source>
            <translation>Las casillas se anotan de arriba abajo, y ahora toca «{row}».</translation>
        </message>
        <message>
            <source>The rows are written in order, so there is no choice.</source>
            <translation>Las casillas se anotan en orden, así que no hay elección.</translation>
        </message>
        <message>
            <source>The rows are written in order. Empty {row} before this.</source>
            <translation>Las casillas se llenan en orden. Vacía antes {row}.</translation>
        </message>
        <message>
            <source>The rules do not allow that now.</source>
            <translation>Las reglas no lo permiten ahora.</translation>
        </message>
        <message>
            <source>The same dice for everyone</source>
            <translation>Los mismos dados para todos</translation>
        </message>
        <message>
            <source>The second player</source>
            <translation>La segunda persona</translation>
        </message>
        <message>
            <source>The statistics cannot be shown</source>
            <translation>No se pueden mostrar las estadísticas</translation>
        </message>
        <message>
            <source>The test needs at least {count} dice.</source>
            <translation>La prueba necesita al menos {count} dados.</translation>
        </message>
        <message>
            <source>The total on the card.</source>
            <translation>El total de la hoja.</translation>
        </message>
        <message>
            <source>The trend compares your latest {count} ({now}) with those before ({before}).</source>
            <translation>La tendencia compara tus últimas {count} ({now}) con las anteriores ({before}).</translation>
        </message>
        <message>
            <source>Then the later dice in {row} could not go there. Correct {row} before this.</source>
            <translation>Entonces los dados posteriores de «{row}» no podrían ir ahí. Corrige primero «{row}».</translation>
        </message>
        <message>
            <source>There is a better move</source>
            <translation>Hay una jugada mejor</translation>
        </message>
        <message>
            <source>There is already someone called {name}. The list of people can merge the two.</source>
            <translation>Ya hay alguien que se llama {name}. En la lista de personas puedes unir a los dos.</translation>
        </message>
        <message>
            <source>There is no backup yet. One is made after every game and every other change.</source>
            <translation>Aún no hay copias de seguridad. Se hace una tras cada partida y cada otro cambio.</translation>
        </message>
        <message>
            <source>There is no sound, because no sound device was found.</source>
            <translation>No hay sonido porque no se encontró ningún dispositivo de audio.</translation>
        </message>
        <message>
            <source>There is no sound, because the sound device refuses to play.</source>
            <translation>No hay sonido, porque el dispositivo de audio se niega a reproducir.</translation>
        </message>
        <message>
            <source>There is no sound, because the system’s sound libraries are missing.</source>
            <translation>No hay sonido porque faltan las bibliotecas de audio del sistema.</translation>
        </message>
        <message>
            <source>There is nothing to practise here</source>
            <translation>Aquí no hay nada que practicar</translation>
        </message>
        <message>
            <source>There is nothing to roll. Let a die go, or pick a row to score.</source>
            <translation>No hay nada que tirar. Suelta un dado o elige una casilla.</translation>
        </message>
        <message>
            <source>There is nothing to undo. Click a cell that real dice wrote to correct it.</source>
            <translation>No hay nada que deshacer. Haz clic en una casilla de dados reales para corregirla.</translation>
        </message>
        <message>
            <source>There she stands, one plank at a time.</source>
            <translation>Ya está en pie, tabla a tabla.</translation>
        </message>
        <message>
            <source>There was no backup, so a new record has been started.</source>
            <translation>No había copia de seguridad, así que se creó un registro nuevo.</translation>
        </message>
        <message>
            <source>There’s a bonus up there?</source>
            <translation>¿Había un bono ahí arriba?</translation>
        </message>
        <message>
            <source>There’s always next season.</source>
            <translation>Ya vendrá otra cosecha.</translation>
        </message>
        <message>
            <source>These are five of a kind. Roll them away?</source>
            <translation>Son cinco iguales. ¿Volver a tirar de todos modos?</translation>
        </message>
        <message>
            <source>These are kept as new rules, beside {rules}.</source>
            <translation>Se guardan como reglas nuevas, junto a «{rules}».</translation>
        </message>
        <message>
            <source>These are the same rules as {rules}.</source>
            <translation>Son las mismas reglas que «{rules}».</translation>
        </message>
        <message>
            <source>These dice do not look fair</source>
            <translation>Estos dados no parecen justos</translation>
        </message>
        <message>
            <source>These dice look fair</source>
            <translation>Estos dados parecen justos</translation>
        </message>
        <message>
            <source>These dice owe me money.</source>
            <translation>Estos dados me deben dinero.</translation>
        </message>
        <message>
            <source>These games count for nothing until you bring them back.</source>
            <translation>Estas partidas no cuentan hasta que las recuperes.</translation>
        </message>
        <message>
            <source>They get an empty card, and play until they have caught up.</source>
            <translation>Recibe una hoja vacía y juega hasta ponerse al día.</translation>
        </message>
        <message>
            <source>They may go in any open row.</source>
            <translation>Pueden ir en cualquier casilla libre.</translation>
        </message>
        <message>
            <source>They show once you have finished a game without hints.</source>
            <translation>Aparecerán cuando termines una partida sin pistas.</translation>
        </message>
        <message>
            <source>They throw their own dice, and the game is their score pad.</source>
            <translation>Esta persona tira sus propios dados, y el juego es su libreta.</translation>
        </message>
        <message>
            <source>Think Again</source>
            <translation>Pensarlo</translation>
        </message>
        <message numerus="yes">
            <source>This backup has %Ln game(s) that you have deleted since.</source>
            <translation>
                <numerusform>Esta copia de seguridad tiene %Ln partida que has borrado después.</numerusform>
                <numerusform>Esta copia de seguridad tiene %Ln partidas que has borrado después.</numerusform>
            </translation>
        </message>
        <message>
            <source>This changes {rules}. Earlier games keep their rules, and count apart.</source>
            <translation>Esto cambia «{rules}». Las partidas anteriores conservan sus reglas y cuentan aparte.</translation>
        </message>
        <message>
            <source>This game</source>
            <translation>Esta partida</translation>
        </message>
        <message>
            <source>This game has changed in the record. Open it again to correct it.</source>
            <translation>Esta partida cambió en el registro. Ábrela de nuevo para corregirla.</translation>
        </message>
        <message>
            <source>This happens once for each rule set. You can play on.</source>
            <translation>Solo ocurre una vez por reglamento. Puedes seguir jugando.</translation>
        </message>
        <message>
            <source>This is no challenge: {reason}.</source>
            <translation>Esto no es un reto: {reason}.</translation>
        </message>
        <message>
            <source>This match</source>
            <translation>Este encuentro</translation>
        </message>
        <message>
            <source>This turn is for {row}. Hold dice and roll again, or pick the row.</source>
            <translation>Este turno es para «{row}». Retén dados y tira de nuevo, o elige la casilla.</translation>
        </message>
        <message>
            <source>This turn is for {row}. Mark dice to roll again, then GO, or click the row.</source>
            <translation>Este turno es para «{row}». Marca los dados que quieras tirar y pulsa GO, o pulsa la casilla.</translation>
        </message>
        <message>
            <source>This turn was written as on paper, so its dice are not known.</source>
            <translation>Este turno se anotó como en papel, así que no se conocen sus dados.</translation>
        </message>
        <message>
            <source>This wins for certain. Playing for more points would only add risk.</source>
            <translation>Así gano seguro. Buscar más puntos solo añadiría riesgo.</translation>
        </message>
        <message>
            <source>Those dice, added up</source>
            <translation>La suma de esos dados</translation>
        </message>
        <message>
            <source>Three and two, or five alike</source>
            <translation>Tres y dos, o cinco iguales</translation>
        </message>
        <message>
            <source>Three of a Kind</source>
            <translation>Trío</translation>
        </message>
        <message>
            <source>Three of one face and two of another</source>
            <translation>Tres de un número y dos de otro</translation>
        </message>
        <message>
            <source>Three or more alike</source>
            <translation>Tres o más iguales</translation>
        </message>
        <message>
            <source>Three or more alike often do most in their upper row.</source>
            <translation>Tres o más iguales suelen rendir más en su casilla superior.</translation>
        </message>
        <message>
            <source>Threes</source>
            <translation>Treses</translation>
        </message>
        <message>
            <source>Throw one die, then type or click its face.</source>
            <translation>Tira un dado y escribe su cara o haz clic en ella.</translation>
        </message>
        <message>
            <source>Throw {count} dice, then type or click their faces.</source>
            <translation>Tira {count} dados y escribe sus caras o haz clic en ellas.</translation>
        </message>
        <message>
            <source>Thrown</source>
            <translation>Obtenido</translation>
        </message>
        <message>
            <source>Thrown by computers</source>
            <translation>Tirados por máquinas</translation>
        </message>
        <message>
            <source>Thrown by people</source>
            <translation>Tirados por personas</translation>
        </message>
        <message>
            <source>Time for the next step up: {opponent}.</source>
            <translation>Es hora de subir un peldaño: {opponent}.</translation>
        </message>
        <message>
            <source>Times thrown</source>
            <translation>Veces que salió</translation>
        </message>
        <message>
            <source>To beat: {best}</source>
            <translation>Marca a batir: {best}</translation>
        </message>
        <message>
            <source>To correct a cell that real dice wrote, click it or press Enter on it.</source>
            <translation>Para corregir una casilla de dados reales, haz clic en ella o pulsa Intro sobre ella.</translation>
        </message>
        <message>
            <source>To correct a cell, continue the game.</source>
            <translation>Para corregir una casilla, continúa la partida.</translation>
        </message>
        <message>
            <source>To hear which dice to keep, tick “Enter every roll”.</source>
            <translation>Para saber qué dados retener, marca «Introducir cada tirada».</translation>
        </message>
        <message>
            <source>To suit the rules</source>
            <translation>Según las reglas</translation>
        </message>
        <message>
            <source>Today</source>
            <translation>Hoy</translation>
        </message>
        <message>
            <source>Today’s Game and C&amp;hallenges…</source>
            <translation>Partida de&amp;l día y retos…</translation>
        </message>
        <message>
            <source>Today’s Game and Challenges</source>
            <translation>Partida del día y retos</translation>
        </message>
        <message>
            <source>Today’s game</source>
            <translation>Partida del día</translation>
        </message>
        <message>
            <source>Told you I was due.</source>
            <translation>Te dije que ya me tocaba.</translation>
        </message>
        <message>
            <source>Too early for a trend: your grade is {grade}.</source>
            <translation>Es pronto para ver una tendencia: tu nivel es {grade}.</translation>
        </message>
        <message>
            <source>Too few dice to tell</source>
            <translation>Muy pocos dados para saberlo</translation>
        </message>
        <message>
            <source>Too many levels of symbolic links</source>
            <comment>reason</comment>
            <translation>Los enlaces forman un bucle</translation>
        </message>
        <message>
            <source>Took {points} in {row}.</source>
            <translation>Anotó {points} en «{row}».</translation>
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
            <translation>¡Totalmente alucinante!</translation>
        </message>
        <message>
            <source>Turns on paper have no dice, so luck and skill are not known for {names}.</source>
            <translation>Los turnos en papel no tienen dados, así que no se conocen la suerte ni la habilidad de {names}.</translation>
        </message>
        <message>
            <source>Two</source>
            <translation>Dos</translation>
        </message>
        <message>
            <source>Two Pairs</source>
            <translation>Dos pares</translation>
        </message>
        <message>
            <source>Two Players</source>
            <translation>Dos jugadores</translation>
        </message>
        <message>
            <source>Two alike</source>
            <translation>Dos iguales</translation>
        </message>
        <message>
            <source>Two pairs of different faces</source>
            <translation>Dos pares de distinto número</translation>
        </message>
        <message>
            <source>Two pairs, or four alike</source>
            <translation>Dos parejas, o cuatro iguales</translation>
        </message>
        <message>
            <source>Two players are called {name}. Give each a name of their own.</source>
            <translation>Dos jugadores se llaman {name}. Dale a cada uno un nombre distinto.</translation>
        </message>
        <message>
            <source>Twos</source>
            <translation>Doses</translation>
        </message>
        <message>
            <source>Type each total and press Enter. Clear the name of anyone who sat out.</source>
            <translation>Escribe cada total y pulsa Intro. Borra el nombre de quien no jugó.</translation>
        </message>
        <message>
            <source>Type or click five faces. Click a cell to fill it in or to empty it.</source>
            <translation>Escribe o pulsa cinco caras. Haz clic en una casilla para llenarla o vaciarla.</translation>
        </message>
        <message>
            <source>Type over a cell to mend it, or untick a line to leave it out. Your file is not changed.</source>
            <translation>Escribe sobre una celda para corregirla, o desmarca una línea para omitirla. Tu archivo no cambia.</translation>
        </message>
        <message>
            <source>Type the points, or choose them.</source>
            <translation>Escribe los puntos o elígelos.</translation>
        </message>
        <message>
            <source>Type the points, or press Enter to see them. Esc goes back.</source>
            <translation>Escribe los puntos o pulsa Intro para verlos. Esc vuelve atrás.</translation>
        </message>
        <message>
            <source>Undo</source>
            <translation>Deshacer</translation>
        </message>
        <message>
            <source>Undo Delete</source>
            <translation>Deshacer la eliminación</translation>
        </message>
        <message>
            <source>Uneven, but fair dice do this now and then</source>
            <translation>Desiguales, pero a veces pasa con dados justos</translation>
        </message>
        <message>
            <source>Unfinished Games</source>
            <translation>Partidas sin terminar</translation>
        </message>
        <message>
            <source>Unfinished, in round {round}</source>
            <translation>Sin terminar, en la ronda {round}</translation>
        </message>
        <message>
            <source>Unused score form</source>
            <translation>Hoja de puntos sin usar</translation>
        </message>
        <message>
            <source>Upper bonus</source>
            <translation>Bono superior</translation>
        </message>
        <message>
            <source>Upper bonus!</source>
            <translation>¡Bono superior!</translation>
        </message>
        <message>
            <source>Upper bonus: {bonus}!</source>
            <translation>¡Bono superior: {bonus}!</translation>
        </message>
        <message>
            <source>Upper bonus: {chance}.</source>
            <translation>Bono superior: {chance}.</translation>
        </message>
        <message>
            <source>Upper bonuses</source>
            <translation>Bonos superiores</translation>
        </message>
        <message>
            <source>Upper subtotal</source>
            <translation>Suma superior</translation>
        </message>
        <message>
            <source>Use These Rules</source>
            <translation>Usar estas reglas</translation>
        </message>
        <message>
            <source>Wasn’t using that row anyway.</source>
            <translation>Total, esa casilla no la usaba.</translation>
        </message>
        <message>
            <source>Wasting an upper row</source>
            <translation>Malgastar una casilla superior</translation>
        </message>
        <message>
            <source>Welcome to my world.</source>
            <translation>Te doy la bienvenida a mi mundo.</translation>
        </message>
        <message>
            <source>Well. I only needed three.</source>
            <translation>Vaya. Con tres me bastaba.</translation>
        </message>
        <message>
            <source>What is the best move?</source>
            <translation>¿Cuál es la mejor jugada?</translation>
        </message>
        <message>
            <source>What perfect play expects from an empty card.</source>
            <translation>Lo que cabe esperar con juego perfecto a partir de una hoja vacía.</translation>
        </message>
        <message>
            <source>What perfect play would expect from the card as it is.</source>
            <translation>Lo que cabría esperar con juego perfecto a partir de la hoja tal como está.</translation>
        </message>
        <message>
            <source>What the chart shows</source>
            <translation>Qué muestra el gráfico</translation>
        </message>
        <message>
            <source>What to keep: the first rule that fits</source>
            <translation>Qué retener: la primera regla que encaje</translation>
        </message>
        <message>
            <source>What to practise</source>
            <translation>Qué practicar</translation>
        </message>
        <message>
            <source>What to print</source>
            <translation>Qué imprimir</translation>
        </message>
        <message>
            <source>When the dice already fill a hard row, take it.</source>
            <translation>Si los dados ya llenan una casilla difícil, anótala.</translation>
        </message>
        <message>
            <source>Where the points came from</source>
            <translation>De dónde salieron los puntos</translation>
        </message>
        <message>
            <source>Where to write</source>
            <translation>Dónde anotar</translation>
        </message>
        <message>
            <source>While a straight is open, look for dice that nearly make it.</source>
            <translation>Mientras haya una escalera libre, busca dados que casi la formen.</translation>
        </message>
        <message>
            <source>While the upper bonus is still to be had, count each point above or below par in an upper row {weight} times.</source>
            <translation>Mientras aún puedas lograr el bono superior, cuenta {weight} veces cada punto por encima o por debajo de la referencia en una casilla superior.</translation>
        </message>
        <message>
            <source>Who Played, and When</source>
            <translation>Quién jugó y cuándo</translation>
        </message>
        <message>
            <source>Who is playing today?</source>
            <translation>¿Quién juega hoy?</translation>
        </message>
        <message>
            <source>Who joins</source>
            <translation>Quién se une</translation>
        </message>
        <message>
            <source>Who leaves</source>
            <translation>Quién se va</translation>
        </message>
        <message>
            <source>Who takes over</source>
            <translation>Quién sigue</translation>
        </message>
        <message>
            <source>Widest margin</source>
            <translation>Mayor ventaja</translation>
        </message>
        <message>
            <source>Win</source>
            <comment>a result</comment>
            <translation>Victoria</translation>
        </message>
        <message>
            <source>Win rate</source>
            <translation>% de victorias</translation>
        </message>
        <message>
            <source>Win streak</source>
            <translation>Racha</translation>
        </message>
        <message>
            <source>Winner</source>
            <translation>Ganador</translation>
        </message>
        <message>
            <source>Wins</source>
            <translation>Victorias</translation>
        </message>
        <message>
            <source>Wins in a row</source>
            <translation>Victorias seguidas</translation>
        </message>
        <message>
            <source>Wins in a row in games with a computer, whatever the opponent or period shown. A draw leaves it alone; a loss or an abandoned game ends it.</source>
            <translation>Victorias seguidas en partidas con una máquina, sin importar el rival ni el período mostrados. Un empate no la altera; una derrota o un abandono la corta.</translation>
        </message>
        <message>
            <source>With a hint, this game is not graded and sets no score to beat.</source>
            <translation>Con una pista, esta partida no se califica ni fija una marca que batir.</translation>
        </message>
        <message>
            <source>With assisted games</source>
            <translation>Incluir partidas con ayuda</translation>
        </message>
        <message>
            <source>With no upper row to play for and a straight open, keep one each of 2, 3, 4 and 5.</source>
            <translation>Sin casillas superiores en juego y con una escalera libre, retén un 2, un 3, un 4 y un 5.</translation>
        </message>
        <message>
            <source>With the extra {bonus} (key +):</source>
            <translation>Con los {bonus} extra (tecla +):</translation>
        </message>
        <message>
            <source>Within the margin of error.</source>
            <translation>Dentro del margen de error.</translation>
        </message>
        <message>
            <source>Without a bonus there is no target.</source>
            <translation>Sin bono no hay meta.</translation>
        </message>
        <message>
            <source>Without a day, and so dated today if it is new</source>
            <comment>reason</comment>
            <translation>Sin día, y por eso con fecha de hoy si es nueva</translation>
        </message>
        <message>
            <source>Without it, its match is no longer decided, and can be continued.</source>
            <translation>Sin ella, su encuentro deja de estar decidido y se puede continuar.</translation>
        </message>
        <message>
            <source>Woman in a headscarf</source>
            <translation>Mujer con pañuelo</translation>
        </message>
        <message>
            <source>Woman with curls</source>
            <translation>Mujer con rizos</translation>
        </message>
        <message>
            <source>Woman with red glasses</source>
            <translation>Mujer con gafas rojas</translation>
        </message>
        <message>
            <source>Won, {own} to {other}</source>
            <translation>Ganada, {own} a {other}</translation>
        </message>
        <message>
            <source>Working it out</source>
            <translation>Calculando</translation>
        </message>
        <message>
            <source>Working out perfect play…</source>
            <translation>Calculando el juego perfecto…</translation>
        </message>
        <message>
            <source>Working out the pars for these rules, once: {share}</source>
            <translation>Calculando una sola vez los valores de referencia de estas reglas: {share}</translation>
        </message>
        <message>
            <source>Write a zero in {row}?</source>
            <translation>¿Anotar un cero en «{row}»?</translation>
        </message>
        <message>
            <source>Write a zero in {row}? A written row is final.</source>
            <translation>¿Anotar un cero en «{row}»? Lo anotado es definitivo.</translation>
        </message>
        <message>
            <source>Write the row in which your points are furthest above its par, or least below it. That goes for a zero too.</source>
            <translation>Anota en la casilla donde tus puntos superen más su referencia, o queden menos por debajo. Vale también para un cero.</translation>
        </message>
        <message>
            <source>Write the rows from top to bottom</source>
            <translation>Anotar las casillas de arriba abajo</translation>
        </message>
        <message>
            <source>Writing {points} in {row}</source>
            <translation>Anotar {points} en {row}</translation>
        </message>
        <message>
            <source>Written from top to bottom, the card leaves a joker no choice of row.</source>
            <translation>De arriba abajo, la hoja no deja al comodín elegir casilla.</translation>
        </message>
        <message>
            <source>Yacht as in video games: 12 rows, and a bonus of 35.</source>
            <translation>El Yacht de los videojuegos: 12 casillas y un bono de 35.</translation>
        </message>
        <message>
            <source>Yatzy in order</source>
            <translation>Yatzy en orden</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Tú</translation>
        </message>
        <message>
            <source>You also earn the extra {bonus}.</source>
            <translation>Además ganas {bonus} extra.</translation>
        </message>
        <message>
            <source>You are getting better: your grade is {grade}.</source>
            <translation>Estás mejorando: tu nivel es {grade}.</translation>
        </message>
        <message>
            <source>You beat your friend’s {score} by {points}</source>
            <translation>Has superado los {score} por {points}</translation>
        </message>
        <message>
            <source>You earned that one.</source>
            <translation>Esta te la ganaste.</translation>
        </message>
        <message>
            <source>You have played it, and scored {score}</source>
            <translation>Ya la has jugado; tu puntuación: {score}</translation>
        </message>
        <message>
            <source>You have slipped lately: your grade is {grade}.</source>
            <translation>Has empeorado últimamente: tu nivel es {grade}.</translation>
        </message>
        <message>
            <source>You may wish to check my sums.</source>
            <translation>Puedes revisar mis cuentas, si gustas.</translation>
        </message>
        <message>
            <source>Your card</source>
            <translation>Tu hoja</translation>
        </message>
        <message numerus="yes">
            <source>Your choices lost {points} points a game in your latest %Ln unassisted game(s).</source>
            <translation>
                <numerusform>Tus decisiones perdieron {points} puntos en %Ln partida sin ayuda, la última.</numerusform>
                <numerusform>Tus decisiones perdieron {points} puntos por partida en tus últimas %Ln partidas sin ayuda.</numerusform>
            </translation>
        </message>
        <message>
            <source>Your choices lost {points} points in your one unassisted game.</source>
            <translation>Tus decisiones perdieron {points} puntos en tu única partida sin ayuda.</translation>
        </message>
        <message>
            <source>Your friend had help</source>
            <translation>Tu amigo tuvo ayuda</translation>
        </message>
        <message>
            <source>Your friend’s score: {score}</source>
            <translation>Puntuación a batir: {score}</translation>
        </message>
        <message>
            <source>Your habits</source>
            <translation>Tus hábitos</translation>
        </message>
        <message>
            <source>Your latest moves could not be saved. Export them to keep them.</source>
            <translation>No se pudieron guardar tus últimas jugadas. Expórtalas para conservarlas.</translation>
        </message>
        <message>
            <source>Your move gives up about {points} points: {move}.</source>
            <translation>Tu jugada cede unos {points} puntos: {move}.</translation>
        </message>
        <message>
            <source>Your record</source>
            <translation>Tu registro</translation>
        </message>
        <message numerus="yes">
            <source>Your record has %Ln game(s)</source>
            <translation>
                <numerusform>Tu registro tiene %Ln partida</numerusform>
                <numerusform>Tu registro tiene %Ln partidas</numerusform>
            </translation>
        </message>
        <message>
            <source>Zoom &amp;In</source>
            <translation>&amp;Ampliar</translation>
        </message>
        <message>
            <source>Zoom &amp;Out</source>
            <translation>&amp;Reducir</translation>
        </message>
        <message>
            <source>Zoom in, out, and back</source>
            <translation>Ampliar, reducir y volver al tamaño real</translation>
        </message>
        <message>
            <source>a "joker" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>un "joker" necesita la casilla five-of-a-kind</translation>
        </message>
        <message>
            <source>a card can be put down only if another seat goes on</source>
            <comment>reason</comment>
            <translation>una hoja solo se puede dejar si otro puesto sigue</translation>
        </message>
        <message>
            <source>a challenge fixes the dice, so it cannot be played with real ones</source>
            <comment>reason</comment>
            <translation>un reto fija los dados, así que no se puede jugar con dados reales</translation>
        </message>
        <message>
            <source>a challenge needs a code</source>
            <comment>reason</comment>
            <translation>un reto necesita un código</translation>
        </message>
        <message>
            <source>a challenge seats one person, first, and only computers after</source>
            <comment>reason</comment>
            <translation>en un reto se sienta primero una persona y después solo máquinas</translation>
        </message>
        <message>
            <source>a document</source>
            <comment>reason</comment>
            <translation>un documento</translation>
        </message>
        <message>
            <source>a document's "revision" must be 0 to 2,147,483,647</source>
            <comment>reason</comment>
            <translation>"revision" de un documento debe estar entre 0 y 2 147 483 647</translation>
        </message>
        <message>
            <source>a document's "value" is not readable text</source>
            <comment>reason</comment>
            <translation>"value" de un documento no es texto legible</translation>
        </message>
        <message>
            <source>a game</source>
            <comment>reason</comment>
            <translation>una partida</translation>
        </message>
        <message>
            <source>a game file</source>
            <comment>reason</comment>
            <translation>un archivo de partidas</translation>
        </message>
        <message>
            <source>a game has 1 to {most} seats, not {count}</source>
            <comment>reason</comment>
            <translation>una partida tiene de 1 a {most} asientos, no {count}</translation>
        </message>
        <message>
            <source>a game has either "turns" or "totals", not both</source>
            <comment>reason</comment>
            <translation>una partida tiene "turns" o "totals", no ambos</translation>
        </message>
        <message>
            <source>a match has 2 to 9 games, not {count}</source>
            <comment>reason</comment>
            <translation>un encuentro tiene de 2 a 9 partidas, no {count}</translation>
        </message>
        <message>
            <source>a name</source>
            <comment>reason</comment>
            <translation>un nombre</translation>
        </message>
        <message>
            <source>a number has more than the limit of 400 digits</source>
            <comment>reason</comment>
            <translation>un número supera el límite de 400 cifras</translation>
        </message>
        <message>
            <source>a quotation mark is out of place, or a cell is far too long</source>
            <comment>reason</comment>
            <translation>hay unas comillas fuera de lugar, o una celda es demasiado larga</translation>
        </message>
        <message>
            <source>a result is of people who played a whole game with real dice</source>
            <comment>reason</comment>
            <translation>un resultado es de personas que jugaron una partida entera con dados reales</translation>
        </message>
        <message>
            <source>a result needs one total for each seat</source>
            <comment>reason</comment>
            <translation>un resultado necesita un total por cada puesto</translation>
        </message>
        <message>
            <source>a roll has five dice, but {text!r} has {count}</source>
            <comment>reason</comment>
            <translation>una tirada tiene cinco dados, pero {text!r} tiene {count}</translation>
        </message>
        <message>
            <source>a roll is five faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>una tirada son cinco caras del 1 al 6</translation>
        </message>
        <message>
            <source>a row</source>
            <comment>reason</comment>
            <translation>una casilla</translation>
        </message>
        <message>
            <source>a rule set</source>
            <comment>reason</comment>
            <translation>un reglamento</translation>
        </message>
        <message>
            <source>a rules file</source>
            <comment>reason</comment>
            <translation>un archivo de reglas</translation>
        </message>
        <message>
            <source>a seat</source>
            <comment>reason</comment>
            <translation>un asiento</translation>
        </message>
        <message>
            <source>a turn</source>
            <comment>reason</comment>
            <translation>un turno</translation>
        </message>
        <message>
            <source>a turn has at most {count} rolls</source>
            <comment>reason</comment>
            <translation>un turno tiene como máximo {count} tiradas</translation>
        </message>
        <message>
            <source>a turn has either rolls or points, not both</source>
            <comment>reason</comment>
            <translation>un turno tiene tiradas o puntos, no ambos</translation>
        </message>
        <message>
            <source>all five {row} {odds}</source>
            <translation>los cinco {row} {odds}</translation>
        </message>
        <message>
            <source>an "extra_bonus" needs the row five-of-a-kind</source>
            <comment>reason</comment>
            <translation>un "extra_bonus" necesita la casilla five-of-a-kind</translation>
        </message>
        <message>
            <source>an extra bonus needs points in five-of-a-kind first</source>
            <comment>reason</comment>
            <translation>un bono extra necesita antes puntos en Cinco iguales</translation>
        </message>
        <message numerus="yes">
            <source>and %Ln more</source>
            <translation>
                <numerusform>y %Ln más</numerusform>
                <numerusform>y %Ln más</numerusform>
            </translation>
        </message>
        <message>
            <source>assisted</source>
            <translation>con ayuda</translation>
        </message>
        <message>
            <source>at</source>
            <comment>a bonus at 63 points</comment>
            <translation>con</translation>
        </message>
        <message>
            <source>barred</source>
            <translation>vetada</translation>
        </message>
        <message>
            <source>best</source>
            <translation>la mejor</translation>
        </message>
        <message>
            <source>best streak: {value}</source>
            <translation>mejor racha: {value}</translation>
        </message>
        <message>
            <source>bonus of {bonus} at {target}</source>
            <translation>bono de {bonus} con {target}</translation>
        </message>
        <message>
            <source>bonus {chance}</source>
            <translation>bono {chance}</translation>
        </message>
        <message>
            <source>challenge</source>
            <translation>reto</translation>
        </message>
        <message>
            <source>changed</source>
            <translation>cambiada</translation>
        </message>
        <message>
            <source>column {letter}</source>
            <comment>reason</comment>
            <translation>columna {letter}</translation>
        </message>
        <message>
            <source>computer</source>
            <comment>reason</comment>
            <translation>máquina</translation>
        </message>
        <message>
            <source>cost {points} points</source>
            <translation>costó {points} puntos</translation>
        </message>
        <message>
            <source>costs {points}</source>
            <translation>cuesta {points}</translation>
        </message>
        <message>
            <source>difficulty</source>
            <comment>reason</comment>
            <translation>dificultad</translation>
        </message>
        <message>
            <source>earns the bonus</source>
            <translation>gana el bono</translation>
        </message>
        <message>
            <source>ends the bonus</source>
            <translation>pierde el bono</translation>
        </message>
        <message>
            <source>extra bonus of {bonus}</source>
            <translation>bono extra de {bonus}</translation>
        </message>
        <message>
            <source>faulty</source>
            <translation>con errores</translation>
        </message>
        <message>
            <source>forced jokers</source>
            <translation>comodines forzados</translation>
        </message>
        <message>
            <source>format {number} is from a newer Five of a Kind; this one reads up to {newest}</source>
            <comment>reason</comment>
            <translation>el formato {number} es de un Five of a Kind más reciente; este lee hasta el {newest}</translation>
        </message>
        <message>
            <source>four</source>
            <comment>reason</comment>
            <translation>cuatro</translation>
        </message>
        <message>
            <source>free jokers</source>
            <translation>comodines libres</translation>
        </message>
        <message>
            <source>from top to bottom</source>
            <translation>de arriba abajo</translation>
        </message>
        <message>
            <source>game number {number}</source>
            <comment>reason</comment>
            <translation>partida número {number}</translation>
        </message>
        <message>
            <source>game {id}</source>
            <comment>reason</comment>
            <translation>partida {id}</translation>
        </message>
        <message>
            <source>game {label} has more cards than the limit of {most}</source>
            <comment>reason</comment>
            <translation>la partida {label} supera el límite de {most} hojas</translation>
        </message>
        <message>
            <source>held</source>
            <translation>retenido</translation>
        </message>
        <message>
            <source>hidden</source>
            <translation>oculta</translation>
        </message>
        <message>
            <source>high dice for Chance</source>
            <translation>dados altos para Azar</translation>
        </message>
        <message>
            <source>in a game, by exact calculation</source>
            <translation>por partida, con cálculo exacto</translation>
        </message>
        <message>
            <source>in any order</source>
            <translation>en cualquier orden</translation>
        </message>
        <message>
            <source>it has more than the limit of 100,000 lines</source>
            <comment>reason</comment>
            <translation>el archivo supera el límite de 100 000 líneas</translation>
        </message>
        <message>
            <source>it has rows that these rules lack</source>
            <comment>reason</comment>
            <translation>tiene casillas que estas reglas no tienen</translation>
        </message>
        <message>
            <source>it is a backup from a newer Five of a Kind</source>
            <comment>reason</comment>
            <translation>es una copia de seguridad de un Five of a Kind más reciente</translation>
        </message>
        <message>
            <source>it is a game file, not a rules file</source>
            <comment>reason</comment>
            <translation>es un archivo de partidas, no de reglas</translation>
        </message>
        <message>
            <source>it is an old Excel file or has a password; save a copy as plain .xlsx or .ods</source>
            <comment>reason</comment>
            <translation>es un archivo antiguo de Excel o tiene contraseña; guarda una copia como .xlsx u .ods normal</translation>
        </message>
        <message>
            <source>it is damaged, or not a backup of Five of a Kind</source>
            <comment>reason</comment>
            <translation>está dañado o no es una copia de seguridad de Five of a Kind</translation>
        </message>
        <message>
            <source>it is damaged, or not an .xlsx or .ods file</source>
            <comment>reason</comment>
            <translation>el archivo está dañado, o no es .xlsx ni .ods</translation>
        </message>
        <message>
            <source>it is empty</source>
            <comment>reason</comment>
            <translation>el archivo está vacío</translation>
        </message>
        <message>
            <source>it is in the format of Apple's Numbers; export it there as .xlsx or CSV</source>
            <comment>reason</comment>
            <translation>está en el formato de Numbers de Apple; expórtalo allí como .xlsx o CSV</translation>
        </message>
        <message>
            <source>it is larger than the limit of 16 MiB for score sheets</source>
            <comment>reason</comment>
            <translation>el archivo supera el límite de 16 MiB para hojas de puntuación</translation>
        </message>
        <message>
            <source>it is larger than the limit of 256 MiB for a game file</source>
            <comment>reason</comment>
            <translation>supera el límite de 256 MiB para un archivo de partidas</translation>
        </message>
        <message>
            <source>it is larger than the limit of 64 KiB for a rules file</source>
            <comment>reason</comment>
            <translation>supera el límite de 64 KiB de un archivo de reglas</translation>
        </message>
        <message>
            <source>it is neither text in a usual encoding, nor a workbook</source>
            <comment>reason</comment>
            <translation>no es texto en una codificación habitual ni un libro de cálculo</translation>
        </message>
        <message>
            <source>it is nested too deeply</source>
            <comment>reason</comment>
            <translation>tiene demasiados niveles anidados</translation>
        </message>
        <message>
            <source>it is not Unicode text; save it again as UTF-8</source>
            <comment>reason</comment>
            <translation>no es texto Unicode; guárdalo de nuevo como UTF-8</translation>
        </message>
        <message>
            <source>it is not valid JSON at {text}</source>
            <comment>reason</comment>
            <translation>no es JSON válido en {text}</translation>
        </message>
        <message>
            <source>it is protected by a password; save a copy without one</source>
            <comment>reason</comment>
            <translation>el archivo tiene contraseña; guarda una copia sin ella</translation>
        </message>
        <message>
            <source>it is too large for this computer's memory</source>
            <comment>reason</comment>
            <translation>es demasiado grande para la memoria de este equipo</translation>
        </message>
        <message>
            <source>it spans more than the limit of 4 million cells</source>
            <comment>reason</comment>
            <translation>el archivo supera el límite de 4 millones de celdas</translation>
        </message>
        <message>
            <source>its cells hold more than the limit of 32 million characters</source>
            <comment>reason</comment>
            <translation>sus celdas superan el límite de 32 millones de caracteres</translation>
        </message>
        <message>
            <source>jokers after a zero</source>
            <translation>comodines tras un cero</translation>
        </message>
        <message>
            <source>keep</source>
            <translation>retener</translation>
        </message>
        <message>
            <source>keeps {row}</source>
            <translation>conserva {row}</translation>
        </message>
        <message>
            <source>key {number}</source>
            <translation>tecla {number}</translation>
        </message>
        <message>
            <source>left out</source>
            <translation>omitida</translation>
        </message>
        <message>
            <source>let go</source>
            <translation>soltar</translation>
        </message>
        <message>
            <source>line {number}</source>
            <comment>reason</comment>
            <translation>línea {number}</translation>
        </message>
        <message>
            <source>line {number}, column {letter}</source>
            <comment>reason</comment>
            <translation>línea {number}, columna {letter}</translation>
        </message>
        <message>
            <source>lower row</source>
            <comment>reason</comment>
            <translation>casilla inferior</translation>
        </message>
        <message>
            <source>marked to roll again</source>
            <translation>marcado para tirar de nuevo</translation>
        </message>
        <message>
            <source>match</source>
            <translation>encuentro</translation>
        </message>
        <message>
            <source>nearly always</source>
            <translation>casi siempre</translation>
        </message>
        <message>
            <source>never</source>
            <translation>nunca</translation>
        </message>
        <message>
            <source>new</source>
            <translation>nueva</translation>
        </message>
        <message>
            <source>no card</source>
            <translation>no es una hoja</translation>
        </message>
        <message>
            <source>no dice give {points} there under these rules</source>
            <comment>reason</comment>
            <translation>con estas reglas ninguna tirada da {points} ahí</translation>
        </message>
        <message>
            <source>no dice score {points} in {row}</source>
            <comment>reason</comment>
            <translation>ninguna tirada da {points} en «{row}»</translation>
        </message>
        <message>
            <source>no extra bonus</source>
            <translation>sin bono extra</translation>
        </message>
        <message>
            <source>no full card yet</source>
            <translation>sin hojas completas</translation>
        </message>
        <message>
            <source>no heading stands for the row {row}</source>
            <comment>reason</comment>
            <translation>ningún encabezado corresponde a la casilla «{row}»</translation>
        </message>
        <message>
            <source>no jokers</source>
            <translation>sin comodines</translation>
        </message>
        <message>
            <source>no jokers after a zero</source>
            <translation>sin comodines tras un cero</translation>
        </message>
        <message>
            <source>no score sheet was found: nothing names the rows of a card, or players with their totals</source>
            <comment>reason</comment>
            <translation>no se ha encontrado ninguna hoja: nada nombra las casillas de una hoja, ni jugadores con sus totales</translation>
        </message>
        <message>
            <source>no upper bonus</source>
            <translation>sin bono superior</translation>
        </message>
        <message>
            <source>no {suffix} file can be written; use .json for a game file, or .csv for a spreadsheet</source>
            <comment>reason</comment>
            <translation>no se puede escribir un archivo {suffix}; usa .json para un archivo de partidas o .csv para una hoja de cálculo</translation>
        </message>
        <message>
            <source>not a game file: "{key}" is missing</source>
            <comment>reason</comment>
            <translation>no es un archivo de partidas: falta "{key}"</translation>
        </message>
        <message>
            <source>not held</source>
            <translation>no retenido</translation>
        </message>
        <message>
            <source>not marked</source>
            <translation>sin marcar</translation>
        </message>
        <message>
            <source>not under these rules</source>
            <translation>no con estas reglas</translation>
        </message>
        <message>
            <source>nothing can be held before the turn's first roll</source>
            <comment>reason</comment>
            <translation>no se puede retener nada antes de la primera tirada del turno</translation>
        </message>
        <message>
            <source>nothing can be held or scored before the turn's first roll</source>
            <comment>reason</comment>
            <translation>no se puede retener ni anotar nada antes de la primera tirada del turno</translation>
        </message>
        <message>
            <source>nothing is written out of turn while a roll lies on the table</source>
            <comment>reason</comment>
            <translation>no se anota fuera de turno mientras hay una tirada en la mesa</translation>
        </message>
        <message>
            <source>on points, {ahead} to {behind}</source>
            <translation>por puntos, {ahead} a {behind}</translation>
        </message>
        <message>
            <source>on {share} of full cards</source>
            <translation>en el {share} de las hojas</translation>
        </message>
        <message>
            <source>only a person can join, and not in a challenge</source>
            <comment>reason</comment>
            <translation>solo puede unirse una persona, y no en un reto</translation>
        </message>
        <message>
            <source>only a seat with real dice may write points without rolls</source>
            <comment>reason</comment>
            <translation>solo un asiento con dados reales puede anotar puntos sin tiradas</translation>
        </message>
        <message>
            <source>only points on paper can be written out of turn</source>
            <comment>reason</comment>
            <translation>solo los puntos en papel se pueden anotar fuera de turno</translation>
        </message>
        <message>
            <source>only the last turn of an unfinished game may lack a "row"</source>
            <comment>reason</comment>
            <translation>solo al último turno de una partida sin terminar le puede faltar "row"</translation>
        </message>
        <message>
            <source>open</source>
            <translation>libre</translation>
        </message>
        <message>
            <source>open, would score {points}</source>
            <translation>libre, daría {points}</translation>
        </message>
        <message>
            <source>over {share}</source>
            <translation>más del {share}</translation>
        </message>
        <message>
            <source>perfect play: {value}</source>
            <translation>juego perfecto: {value}</translation>
        </message>
        <message>
            <source>picked, would score {points}</source>
            <translation>elegida, daría {points}</translation>
        </message>
        <message>
            <source>real dice</source>
            <translation>dados reales</translation>
        </message>
        <message>
            <source>row</source>
            <comment>reason</comment>
            <translation>casilla</translation>
        </message>
        <message>
            <source>rule set</source>
            <comment>reason</comment>
            <translation>reglas</translation>
        </message>
        <message>
            <source>seat {number}</source>
            <comment>reason</comment>
            <translation>asiento {number}</translation>
        </message>
        <message>
            <source>seat {seat} has no name</source>
            <comment>reason</comment>
            <translation>el asiento {seat} no tiene nombre</translation>
        </message>
        <message>
            <source>seat {seat} has no turn to play</source>
            <comment>reason</comment>
            <translation>el puesto {seat} no tiene ningún turno por jugar</translation>
        </message>
        <message>
            <source>seat {seat}: only a person can use real dice, or leave</source>
            <comment>reason</comment>
            <translation>asiento {seat}: solo una persona puede usar dados reales o marcharse</translation>
        </message>
        <message>
            <source>setting</source>
            <comment>reason</comment>
            <translation>ajuste</translation>
        </message>
        <message>
            <source>stored already</source>
            <translation>ya guardada</translation>
        </message>
        <message>
            <source>tab {name}</source>
            <comment>reason</comment>
            <translation>pestaña {name}</translation>
        </message>
        <message>
            <source>tab {name}, {place}</source>
            <comment>reason</comment>
            <translation>pestaña {name}, {place}</translation>
        </message>
        <message>
            <source>that is the record itself; choose another name</source>
            <comment>reason</comment>
            <translation>ese es el propio registro; elige otro nombre</translation>
        </message>
        <message>
            <source>that would make turn {turn} illegal: {why}</source>
            <comment>reason</comment>
            <translation>así el turno {turn} iría contra las reglas: {why}</translation>
        </message>
        <message>
            <source>the JSON ends too soon</source>
            <comment>reason</comment>
            <translation>el JSON termina antes de tiempo</translation>
        </message>
        <message>
            <source>the card has no name</source>
            <comment>reason</comment>
            <translation>la hoja no tiene nombre</translation>
        </message>
        <message>
            <source>the card is full, with no open row</source>
            <comment>reason</comment>
            <translation>la hoja está llena, sin casillas libres</translation>
        </message>
        <message>
            <source>the cards of this game name different rules</source>
            <comment>reason</comment>
            <translation>las hojas de esta partida indican reglas distintas</translation>
        </message>
        <message>
            <source>the challenge's code</source>
            <comment>reason</comment>
            <translation>el código del reto</translation>
        </message>
        <message>
            <source>the challenge's code gives {given} for roll {number}, not {dice}</source>
            <comment>reason</comment>
            <translation>el código del reto da {given} en la tirada {number}, no {dice}</translation>
        </message>
        <message>
            <source>the challenge's code is not readable text</source>
            <comment>reason</comment>
            <translation>el código del reto no es un texto legible</translation>
        </message>
        <message>
            <source>the date {value} can be read in two ways; say at its heading whether the day comes first (d/m/y) or the month (m/d/y)</source>
            <comment>reason</comment>
            <translation>la fecha {value} se puede leer de dos maneras; indica en su encabezado si va primero el día (d/m/y) o el mes (m/d/y)</translation>
        </message>
        <message>
            <source>the day must be written like {day}, and be no later</source>
            <comment>reason</comment>
            <translation>el día debe escribirse como {day}, y no ser posterior</translation>
        </message>
        <message>
            <source>the dice are at positions 0 to 4</source>
            <comment>reason</comment>
            <translation>los dados están en las posiciones 0 a 4</translation>
        </message>
        <message>
            <source>the file is read-only</source>
            <comment>reason</comment>
            <translation>el archivo es de solo lectura</translation>
        </message>
        <message>
            <source>the game is over</source>
            <comment>reason</comment>
            <translation>la partida ha terminado</translation>
        </message>
        <message>
            <source>the headings {one} and {other} stand for the same thing</source>
            <comment>reason</comment>
            <translation>los encabezados {one} y {other} significan lo mismo</translation>
        </message>
        <message>
            <source>the joker rule bars {row}: these dice must go in {rows}</source>
            <comment>reason</comment>
            <translation>la regla del comodín impide {row}: estos dados deben ir en {rows}</translation>
        </message>
        <message>
            <source>the line is cut short before its closing bracket</source>
            <comment>reason</comment>
            <translation>la línea se corta antes del corchete de cierre</translation>
        </message>
        <message>
            <source>the line's rules</source>
            <comment>reason</comment>
            <translation>las reglas de la línea</translation>
        </message>
        <message>
            <source>the name {name!r} is not readable text</source>
            <comment>reason</comment>
            <translation>el nombre {name!r} no es texto legible</translation>
        </message>
        <message>
            <source>the part in square brackets</source>
            <comment>reason</comment>
            <translation>la parte entre corchetes</translation>
        </message>
        <message>
            <source>the part in square brackets, which begins with [5K/, is missing</source>
            <comment>reason</comment>
            <translation>falta la parte entre corchetes, que empieza por [5K/</translation>
        </message>
        <message>
            <source>the roll {dice} lacks the held dice {held}</source>
            <comment>reason</comment>
            <translation>en la tirada {dice} faltan los dados retenidos {held}</translation>
        </message>
        <message>
            <source>the row {row} is already written</source>
            <comment>reason</comment>
            <translation>la casilla {row} ya está anotada</translation>
        </message>
        <message>
            <source>the rows are written in order, and {row} is next</source>
            <comment>reason</comment>
            <translation>las casillas se anotan en orden, y toca {row}</translation>
        </message>
        <message>
            <source>the rows give {points}, not {value}</source>
            <comment>reason</comment>
            <translation>las casillas dan {points}, no {value}</translation>
        </message>
        <message>
            <source>the square brackets must hold a code, the rules and a score</source>
            <comment>reason</comment>
            <translation>los corchetes deben contener un código, las reglas y una puntuación</translation>
        </message>
        <message>
            <source>there is no format {number}</source>
            <comment>reason</comment>
            <translation>no existe el formato {number}</translation>
        </message>
        <message>
            <source>there must be one hold between each two rolls, but "rolls" has {rolls} and "holds" has {holds}</source>
            <comment>reason</comment>
            <translation>debe haber una retención entre cada dos tiradas, pero "rolls" tiene {rolls} y "holds" tiene {holds}</translation>
        </message>
        <message>
            <source>these rules have no extra bonus</source>
            <comment>reason</comment>
            <translation>estas reglas no tienen bono extra</translation>
        </message>
        <message>
            <source>these rules have no row {row}</source>
            <comment>reason</comment>
            <translation>estas reglas no tienen la casilla {row}</translation>
        </message>
        <message>
            <source>these rules have the rows written in order, with no gap</source>
            <comment>reason</comment>
            <translation>con estas reglas las casillas se llenan en orden, sin huecos</translation>
        </message>
        <message>
            <source>they are damaged, or come from a later version</source>
            <comment>reason</comment>
            <translation>están dañadas o vienen de una versión posterior</translation>
        </message>
        <message>
            <source>three</source>
            <comment>reason</comment>
            <translation>tres</translation>
        </message>
        <message>
            <source>today</source>
            <translation>hoy</translation>
        </message>
        <message>
            <source>totals only</source>
            <translation>solo totales</translation>
        </message>
        <message>
            <source>twice in the file</source>
            <translation>repetida en el archivo</translation>
        </message>
        <message>
            <source>two</source>
            <comment>reason</comment>
            <translation>dos</translation>
        </message>
        <message>
            <source>two seats are named {name!r}</source>
            <comment>reason</comment>
            <translation>dos asientos se llaman {name!r}</translation>
        </message>
        <message>
            <source>under these rules a total is 0 to {most}, not {total}</source>
            <comment>reason</comment>
            <translation>con estas reglas un total va de 0 a {most}, no {total}</translation>
        </message>
        <message>
            <source>under {share}</source>
            <translation>menos del {share}</translation>
        </message>
        <message>
            <source>unfinished</source>
            <translation>sin terminar</translation>
        </message>
        <message>
            <source>unknown {what} {value}; use one of {known}</source>
            <comment>reason</comment>
            <translation>{what}: no se conoce {value}; los valores posibles son {known}</translation>
        </message>
        <message>
            <source>unpacked, it is larger than the limit of 128 MiB</source>
            <comment>reason</comment>
            <translation>descomprimido, el archivo supera el límite de 128 MiB</translation>
        </message>
        <message>
            <source>up to {score}</source>
            <translation>hasta {score}</translation>
        </message>
        <message>
            <source>waits for its game</source>
            <translation>espera a su partida</translation>
        </message>
        <message>
            <source>way to decide a match</source>
            <comment>reason</comment>
            <translation>forma de decidir el encuentro</translation>
        </message>
        <message>
            <source>wins {chance}</source>
            <translation>gana el {chance}</translation>
        </message>
        <message>
            <source>with all five dice held there is nothing to roll</source>
            <comment>reason</comment>
            <translation>con los cinco dados retenidos no hay nada que tirar</translation>
        </message>
        <message>
            <source>with {row}</source>
            <translation>con «{row}»</translation>
        </message>
        <message numerus="yes">
            <source>without %Ln bare total(s)</source>
            <translation>
                <numerusform>sin %Ln total suelto</numerusform>
                <numerusform>sin %Ln totales sueltos</numerusform>
            </translation>
        </message>
        <message>
            <source>without {row}</source>
            <translation>sin «{row}»</translation>
        </message>
        <message>
            <source>yes</source>
            <translation>sí</translation>
        </message>
        <message>
            <source>{cause} You can play on: your moves are kept in another folder meanwhile.</source>
            <translation>{cause} Puedes seguir jugando: mientras tanto, tus jugadas se guardan en otra carpeta.</translation>
        </message>
        <message>
            <source>{count} faces in a run</source>
            <translation>{count} números seguidos</translation>
        </message>
        <message>
            <source>{count} or more {row} {odds}</source>
            <translation>{count} o más {row} {odds}</translation>
        </message>
        <message>
            <source>{count} times in 10</source>
            <translation>{count} veces de cada 10</translation>
        </message>
        <message>
            <source>{dice} scores {points}</source>
            <translation>{dice} vale {points}</translation>
        </message>
        <message>
            <source>{dice}, and any die</source>
            <translation>{dice} y un dado cualquiera</translation>
        </message>
        <message>
            <source>{dice}, plus {points}</source>
            <translation>{dice}, más {points}</translation>
        </message>
        <message>
            <source>{difference} compared with {rules}</source>
            <translation>{difference} frente a «{rules}»</translation>
        </message>
        <message>
            <source>{fault} It cannot be mended yet. {obstacle}</source>
            <translation>{fault} Aún no se puede reparar. {obstacle}</translation>
        </message>
        <message>
            <source>{file} exists already. Replace it?</source>
            <translation>{file} ya existe. ¿Reemplazarlo?</translation>
        </message>
        <message>
            <source>{first} and {second} played equally well, but {first} was luckier.</source>
            <translation>{first} y {second} jugaron igual de bien, pero {first} tuvo más suerte.</translation>
        </message>
        <message>
            <source>{first} and {second} were even in both play and luck.</source>
            <translation>{first} y {second} estuvieron a la par en juego y en suerte.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was luckier too.</source>
            <translation>{first} jugó mejor que {second}, y además tuvo más suerte.</translation>
        </message>
        <message>
            <source>{first} played better than {second}, and was no luckier.</source>
            <translation>{first} jugó mejor que {second}, sin tener más suerte.</translation>
        </message>
        <message>
            <source>{first} played better, but {second} was luckier.</source>
            <translation>{first} jugó mejor, pero {second} tuvo más suerte.</translation>
        </message>
        <message>
            <source>{game}, turn {number}</source>
            <comment>reason</comment>
            <translation>{game}, turno {number}</translation>
        </message>
        <message>
            <source>{grade}, between {weaker} and {stronger}</source>
            <translation>{grade}, entre {weaker} y {stronger}</translation>
        </message>
        <message>
            <source>{grade}, level with {opponent}</source>
            <translation>{grade}, a la par de {opponent}</translation>
        </message>
        <message>
            <source>{grade}, still behind {opponent}</source>
            <translation>{grade}, aún por detrás de {opponent}</translation>
        </message>
        <message>
            <source>{habit}. {remedy}</source>
            <translation>{habit}. {remedy}</translation>
        </message>
        <message>
            <source>{held} cannot be held: the dice show {dice}</source>
            <comment>reason</comment>
            <translation>no se puede retener {held}: los dados muestran {dice}</translation>
        </message>
        <message>
            <source>{key} is given twice, with different values</source>
            <comment>reason</comment>
            <translation>{key} aparece dos veces, con valores distintos</translation>
        </message>
        <message>
            <source>{losses} lost, {draws} drawn</source>
            <translation>{losses} perd., {draws} emp.</translation>
        </message>
        <message>
            <source>{move} cuts your chance of the upper bonus from {chance} to {other_chance}.</source>
            <translation>{move} baja tu probabilidad del bono superior del {chance} al {other_chance}.</translation>
        </message>
        <message>
            <source>{move} earns the upper bonus.</source>
            <translation>{move} gana el bono superior.</translation>
        </message>
        <message>
            <source>{move} ends your chance of the upper bonus.</source>
            <translation>{move} acaba con tu opción al bono superior.</translation>
        </message>
        <message>
            <source>{move} gives up a sure {points} in {row}.</source>
            <translation>{move} renuncia a {points} seguros en {row}.</translation>
        </message>
        <message>
            <source>{move} has the same odds as the lower dice, and adds up to more.</source>
            <translation>{move} tiene las mismas opciones que los dados más bajos, y suma más.</translation>
        </message>
        <message>
            <source>{move} helps the upper bonus: a chance of {chance}, where the other move has {other_chance}.</source>
            <translation>{move} ayuda al bono superior: un {chance}, frente al {other_chance} de la otra jugada.</translation>
        </message>
        <message>
            <source>{move} is a free try at {row}: you keep {other_row} whatever comes.</source>
            <translation>{move} es un intento gratis de {row}: conservas {other_row} salga lo que salga.</translation>
        </message>
        <message>
            <source>{move} is as good, or very nearly.</source>
            <translation>{move} vale lo mismo, o casi.</translation>
        </message>
        <message>
            <source>{move} is not the best for points, but it wins most often: {chance}.</source>
            <translation>{move} no da más puntos, pero gana más a menudo: {chance}.</translation>
        </message>
        <message>
            <source>{move} is too little for the upper bonus: its chance drops from {chance} to {other_chance}.</source>
            <translation>{move} es poco para el bono superior: su probabilidad cae del {chance} al {other_chance}.</translation>
        </message>
        <message>
            <source>{move} makes {row} {odds}. The other move makes it {other_odds}.</source>
            <translation>{move} logra {row} {odds}. La otra jugada lo logra {other_odds}.</translation>
        </message>
        <message>
            <source>{move} throws away {dice}.</source>
            <translation>{move} desperdicia {dice}.</translation>
        </message>
        <message>
            <source>{move} wins {chance}.</source>
            <translation>{move} gana el {chance}.</translation>
        </message>
        <message>
            <source>{name!r} cannot have joined after {turns} turns</source>
            <comment>reason</comment>
            <translation>{name!r} no puede haberse unido tras {turns} turnos</translation>
        </message>
        <message>
            <source>{name!r} left after {after} rows, but wrote {rows}</source>
            <comment>reason</comment>
            <translation>{name!r} se marchó tras {after} casillas, pero anotó {rows}</translation>
        </message>
        <message>
            <source>{names} drew with {points}.</source>
            <translation>{names} empataron con {points}.</translation>
        </message>
        <message>
            <source>{names} finished with {points}.</source>
            <translation>{names} terminó con {points}.</translation>
        </message>
        <message>
            <source>{names} won with {points}.</source>
            <translation>{names} ganó con {points}.</translation>
        </message>
        <message>
            <source>{name} (left)</source>
            <translation>{name} (se fue)</translation>
        </message>
        <message>
            <source>{name} against {rival} so far: {outcomes}.</source>
            <translation>{name} contra {rival} hasta ahora: {outcomes}.</translation>
        </message>
        <message>
            <source>{name} already has a card in game {label}</source>
            <comment>reason</comment>
            <translation>{name} ya tiene una hoja en la partida {label}</translation>
        </message>
        <message>
            <source>{name} averaged {average} a row. {comment}</source>
            <translation>{name} promedió {average} por casilla. {comment}</translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes the match with %Ln point(s).</source>
            <translation>
                <numerusform>{name} termina el encuentro con %Ln punto.</numerusform>
                <numerusform>{name} termina el encuentro con %Ln puntos.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <source>{name} finishes with %Ln point(s).</source>
            <translation>
                <numerusform>{name} termina con %Ln punto.</numerusform>
                <numerusform>{name} termina con %Ln puntos.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} goes for {row}.</source>
            <translation>{name} busca {row}.</translation>
        </message>
        <message>
            <source>{name} had help, so this game sets no score to beat.</source>
            <translation>{name} tuvo ayuda, así que esta partida no fija una marca que batir.</translation>
        </message>
        <message>
            <source>{name} has games under these rules, but the filters hide them all.</source>
            <translation>{name} tiene partidas con estas reglas, pero los filtros las ocultan todas.</translation>
        </message>
        <message>
            <source>{name} has joined, and catches up first.</source>
            <translation>{name} se ha unido y primero se pone al día.</translation>
        </message>
        <message>
            <source>{name} has left. {computer} ({level}) plays the card.</source>
            <translation>{name} se fue. {computer} ({level}) sigue con su hoja.</translation>
        </message>
        <message>
            <source>{name} has scored</source>
            <translation>{name} anotó</translation>
        </message>
        <message>
            <source>{name} has shared a game with everyone else, and so is none of them.</source>
            <translation>{name} ha compartido partida con todos los demás, así que no es ninguno de ellos.</translation>
        </message>
        <message>
            <source>{name} is correcting a roll.</source>
            <translation>{name} corrige una tirada.</translation>
        </message>
        <message>
            <source>{name} is playing.</source>
            <translation>{name} está jugando.</translation>
        </message>
        <message>
            <source>{name} is the same person as:</source>
            <translation>{name} es la misma persona que:</translation>
        </message>
        <message>
            <source>{name} is working out the odds: {percent}</source>
            <translation>{name} calcula las probabilidades: {percent}</translation>
        </message>
        <message>
            <source>{name} keeps no dice.</source>
            <translation>{name} no retiene ningún dado.</translation>
        </message>
        <message>
            <source>{name} keeps {dice}.</source>
            <translation>{name} retiene {dice}.</translation>
        </message>
        <message>
            <source>{name} leads by {points}</source>
            <translation>{name} gana por {points}</translation>
        </message>
        <message numerus="yes">
            <source>{name} left after %Ln row(s). That card’s figures include the computer’s turns.</source>
            <translation>
                <numerusform>{name} se fue tras %Ln casilla. Las cifras de esa hoja incluyen los turnos de la máquina.</numerusform>
                <numerusform>{name} se fue tras %Ln casillas. Las cifras de esa hoja incluyen los turnos de la máquina.</numerusform>
            </translation>
        </message>
        <message>
            <source>{name} now has a score to beat under these rules: {total}.</source>
            <translation>{name} ya tiene una marca que batir con estas reglas: {total}.</translation>
        </message>
        <message>
            <source>{name} put their card down.</source>
            <translation>{name} ha dejado su hoja.</translation>
        </message>
        <message>
            <source>{name} rolled {dice}.</source>
            <translation>{name} sacó {dice}.</translation>
        </message>
        <message>
            <source>{name} rolls in a moment. Until then, the row can be taken back.</source>
            <translation>{name} tirará en un momento. Hasta entonces se puede retirar la anotación.</translation>
        </message>
        <message>
            <source>{name} took back {score}.</source>
            <translation>{name} retiró {score}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}, for a total of {total}.</source>
            <translation>{name} anotó {points} en «{row}» y suma {total}.</translation>
        </message>
        <message>
            <source>{name} took {points} in {row}.</source>
            <translation>{name} anotó {points} en «{row}».</translation>
        </message>
        <message>
            <source>{name} was the favourite from round {round} on.</source>
            <translation>Desde la ronda {round}, {name} tuvo las mejores opciones.</translation>
        </message>
        <message>
            <source>{name} wins the match on points!</source>
            <translation>¡{name} gana el encuentro por puntos!</translation>
        </message>
        <message>
            <source>{name} wins the match!</source>
            <translation>¡{name} gana el encuentro!</translation>
        </message>
        <message numerus="yes">
            <source>{name} wins with %Ln point(s)!</source>
            <translation>
                <numerusform>¡{name} gana con %Ln punto!</numerusform>
                <numerusform>¡{name} gana con %Ln puntos!</numerusform>
            </translation>
        </message>
        <message>
            <source>{name}, best of {games}.</source>
            <translation>{name}, la mejor de {games}.</translation>
        </message>
        <message>
            <source>{name}, first game.</source>
            <translation>{name}, primera partida.</translation>
        </message>
        <message>
            <source>{name}, no. {place} of {games}.</source>
            <translation>{name}, n.º {place} de {games}.</translation>
        </message>
        <message>
            <source>{name}, roll {roll} of {rolls}</source>
            <translation>{name}, tirada {roll} de {rolls}</translation>
        </message>
        <message>
            <source>{name}: {wins}, {points}</source>
            <translation>{name}: {wins}, {points}</translation>
        </message>
        <message>
            <source>{name}: “{remark}”</source>
            <translation>{name}: «{remark}»</translation>
        </message>
        <message>
            <source>{name}’s difficulty</source>
            <translation>Dificultad de {name}</translation>
        </message>
        <message>
            <source>{name}’s turn</source>
            <translation>Turno de {name}</translation>
        </message>
        <message>
            <source>{needs}. {pays}.
Example: {example}.</source>
            <translation>{needs}. {pays}.
Ejemplo: {example}.</translation>
        </message>
        <message>
            <source>{number}%</source>
            <translation>{number} %</translation>
        </message>
        <message>
            <source>{old} and {new} have played in the same game, so they cannot be merged.</source>
            <translation>{old} y {new} jugaron en una misma partida, así que no se pueden combinar.</translation>
        </message>
        <message>
            <source>{one} or {other}</source>
            <comment>reason</comment>
            <translation>{one} o {other}</translation>
        </message>
        <message>
            <source>{others} and {last}</source>
            <translation>{others} y {last}</translation>
        </message>
        <message>
            <source>{place}, under {heading}</source>
            <comment>reason</comment>
            <translation>{place}, en {heading}</translation>
        </message>
        <message>
            <source>{place}: {reason}</source>
            <comment>reason</comment>
            <translation>{place}: {reason}</translation>
        </message>
        <message>
            <source>{points} in {row}</source>
            <translation>{points} en «{row}»</translation>
        </message>
        <message>
            <source>{points} in {row} with the extra bonus</source>
            <translation>{points} en «{row}» con el bono extra</translation>
        </message>
        <message>
            <source>{points} points</source>
            <translation>{points} puntos</translation>
        </message>
        <message>
            <source>{points} points on average</source>
            <translation>{points} puntos de media</translation>
        </message>
        <message>
            <source>{points} short of your friend’s {score}</source>
            <translation>A {points} de los {score} que había que batir</translation>
        </message>
        <message>
            <source>{reason} ({place})</source>
            <comment>reason</comment>
            <translation>{reason} ({place})</translation>
        </message>
        <message>
            <source>{reason}; not in use: {headings}</source>
            <comment>reason</comment>
            <translation>{reason}; sin usar: {headings}</translation>
        </message>
        <message>
            <source>{right} of {count} right</source>
            <translation>Aciertos: {right} de {count}</translation>
        </message>
        <message>
            <source>{row} can wait: any later turn that goes for it makes it {odds}.</source>
            <translation>{row} puede esperar: cualquier turno posterior que lo busque lo logra {odds}.</translation>
        </message>
        <message>
            <source>{row} changed</source>
            <translation>cambios en «{row}»</translation>
        </message>
        <message>
            <source>{row} claims the extra bonus, which needs points in Five of a Kind first. Correct {row} before this.</source>
            <translation>«{row}» reclama el bono extra, que antes necesita puntos en Cinco iguales. Corrige primero «{row}».</translation>
        </message>
        <message>
            <source>{row} for {name}</source>
            <translation>«{row}» de {name}</translation>
        </message>
        <message>
            <source>{row} is filled, so collect for {other_row}, which is open.</source>
            <translation>{row} ya está llena, así que reúne para {other_row}, que está libre.</translation>
        </message>
        <message>
            <source>{row} pays only {points} now. A turn that goes for it averages {other_points}.</source>
            <translation>{row} solo da {points} ahora. Un turno que lo busque da {other_points} de media.</translation>
        </message>
        <message>
            <source>{row} pays {points}</source>
            <translation>«{row}» vale {points}</translation>
        </message>
        <message numerus="yes">
            <source>{row} would get %Ln point(s).</source>
            <translation>
                <numerusform>«{row}» daría %Ln punto.</numerusform>
                <numerusform>«{row}» daría %Ln puntos.</numerusform>
            </translation>
        </message>
        <message>
            <source>{row} {odds}</source>
            <translation>{row} {odds}</translation>
        </message>
        <message>
            <source>{scores} · round {round}</source>
            <translation>{scores} · ronda {round}</translation>
        </message>
        <message>
            <source>{score} or more</source>
            <translation>{score} o más</translation>
        </message>
        <message>
            <source>{text!r} is not a list of faces from 1 to 6</source>
            <comment>reason</comment>
            <translation>{text!r} no es una lista de caras del 1 al 6</translation>
        </message>
        <message>
            <source>{value} is not a date such as 2026-03-01</source>
            <comment>reason</comment>
            <translation>{value} no es una fecha como 2026-03-01</translation>
        </message>
        <message>
            <source>{value} is not a number of points</source>
            <comment>reason</comment>
            <translation>{value} no es un número de puntos</translation>
        </message>
        <message>
            <source>{value} per full card</source>
            <translation>{value} por hoja completa</translation>
        </message>
        <message>
            <source>{what} is longer than the limit of 10,000 characters</source>
            <comment>reason</comment>
            <translation>{what} supera el límite de 10 000 caracteres</translation>
        </message>
        <message>
            <source>{what} must be a JSON object, not {value}</source>
            <comment>reason</comment>
            <translation>{what} debe ser un objeto JSON, no {value}</translation>
        </message>
    </context>
</TS>
