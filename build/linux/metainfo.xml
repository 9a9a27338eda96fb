<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.tabiya_chess.Tabiya</id>
  <name>Tabiya</name>
  <summary>Play, review and practise chess, offline</summary>
  <summary xml:lang="es">Juega, revisa y practica ajedrez sin conexión</summary>
  <summary xml:lang="pt">Jogue, analise e pratique xadrez sem internet</summary>
  <summary xml:lang="de">Schach spielen, auswerten und üben, ganz offline</summary>
  <summary xml:lang="fr">Jouez, analysez et entraînez-vous aux échecs, hors ligne</summary>
  <summary xml:lang="ru">Играйте в шахматы, разбирайте партии и тренируйтесь без интернета</summary>
  <!-- AppStream requires a licence for this file. It does not cover Tabiya itself. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Play chess against the computer at six levels, against a human-like opponent, or with a friend
      on one screen. Tabiya keeps every game, explains each mistake in plain words, and turns your
      mistakes into practice. It needs no account and no network.
    </p>
    <p xml:lang="es">
      Juega al ajedrez contra la computadora en seis niveles, contra un rival de estilo humano o con un
      amigo en la misma pantalla. Tabiya guarda todas tus partidas, explica cada error con palabras
      sencillas y convierte tus errores en ejercicios. No necesita cuenta ni conexión.
    </p>
    <p xml:lang="pt">
      Jogue xadrez contra o computador em seis níveis, contra um adversário de estilo humano ou com um
      amigo no mesmo computador. O Tabiya guarda todas as partidas, explica cada erro com palavras
      simples e transforma os seus erros em exercícios. Não precisa de conta nem de internet.
    </p>
    <p xml:lang="de">
      Spiele Schach gegen den Computer in sechs Stufen, gegen einen menschenähnlichen Gegner oder zu
      zweit an einem Bildschirm. Tabiya speichert jede Partie, erklärt jeden Fehler in einfachen Worten
      und macht aus deinen Fehlern Übungen. Es braucht weder ein Konto noch Internet.
    </p>
    <p xml:lang="fr">
      Jouez aux échecs contre l’ordinateur à six niveaux, contre un adversaire au style humain ou à deux
      sur le même écran. Tabiya conserve chaque partie, explique chaque erreur avec des mots simples et
      transforme vos erreurs en exercices. Il ne demande ni compte ni connexion.
    </p>
    <p xml:lang="ru">
      Играйте в шахматы с компьютером на шести уровнях, с соперником, который играет как человек, или с
      другом за одним экраном. Tabiya сохраняет каждую партию, объясняет каждую ошибку простыми словами
      и превращает ваши ошибки в упражнения. Не нужны ни учётная запись, ни интернет.
    </p>
  </description>
  <launchable type="desktop-id">tabiya.desktop</launchable>
  <provides>
    <binary>tabiya</binary>
    <binary>tabiya-cli</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
