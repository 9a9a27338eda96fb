<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.tabiya_chess.Tabiya</id>
  <name>Tabiya</name>
  <summary>Play, review and practise chess, offline</summary>
  <!-- AppStream requires a licence for this file. It does not cover Tabiya itself. -->
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Play chess against the computer at six levels, against a human-like opponent, or with a friend
      on one screen. Tabiya keeps every game, explains each mistake in plain words, and turns your
      mistakes into practice. It needs no account and no network.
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
