<?xml version='1.0' encoding='UTF-8'?>
<level tileset="tiles.png">
 <tiles layer="meadow" x="0" y="0" width="480" height="272" tileWidth="16" tileHeight="16" widthInTiles="30" heightInTiles="17">
  <tile tx="144" ty="32" x="320" y="192" />
  <tile tx="112" ty="64" x="336" y="192" />
  <tile tx="128" ty="0" x="352" y="192" />
  <tile tx="112" ty="48" x="368" y="192" />
  <tile tx="128" ty="0" x="384" y="192" />
  <tile tx="176" ty="64" x="400" y="192" />
  <tile tx="112" ty="160" x="80" y="208" />
  <tile tx="96" ty="96" x="96" y="208" />
  <tile tx="80" ty="144" x="112" y="208" />
  <tile tx="96" ty="96" x="128" y="208" />
  <tile tx="80" ty="144" x="144" y="208" />
  <tile tx="96" ty="96" x="160" y="208" />
  <tile tx="80" ty="144" x="176" y="208" />
  <tile tx="96" ty="96" x="192" y="208" />
  <tile tx="144" ty="160" x="208" y="208" />
  <tile tx="0" ty="160" x="336" y="208" />
  <tile tx="0" ty="96" x="352" y="208" />
  <tile tx="0" ty="144" x="368" y="208" />
  <tile tx="64" ty="96" x="384" y="208" />
  <tile tx="64" ty="160" x="400" y="208" />
  <tile tx="32" ty="64" x="80" y="224" />
  <tile tx="32" ty="0" x="96" y="224" />
  <tile tx="240" ty="32" x="112" y="224" />
  <tile tx="0" ty="0" x="128" y="224" />
  <tile tx="240" ty="32" x="144" y="224" />
  <tile tx="0" ty="0" x="160" y="224" />
  <tile tx="240" ty="32" x="176" y="224" />
  <tile tx="48" ty="0" x="192" y="224" />
  <tile tx="96" ty="64" x="208" y="224" />
  <tile tx="80" ty="0" x="352" y="224" />
  <tile tx="96" ty="48" x="368" y="224" />
  <tile tx="16" ty="112" x="96" y="240" />
  <tile tx="48" ty="144" x="112" y="240" />
  <tile tx="0" ty="96" x="128" y="240" />
  <tile tx="208" ty="128" x="144" y="240" />
  <tile tx="224" ty="80" x="160" y="240" />
  <tile tx="0" ty="144" x="176" y="240" />
  <tile tx="80" ty="112" x="192" y="240" />
  <tile tx="16" ty="112" x="352" y="240" />
  <tile tx="64" ty="160" x="368" y="240" />
  <tile tx="80" ty="0" x="128" y="256" />
  <tile tx="32" ty="48" x="144" y="256" />
  <tile tx="96" ty="0" x="160" y="256" />
  <tile tx="96" ty="64" x="176" y="256" />
 </tiles>
 <tiles layer="stepping-stones" x="480" y="0" width="512" height="272" tileWidth="16" tileHeight="16" widthInTiles="32" heightInTiles="17">
  <tile tx="144" ty="64" x="208" y="64" />
  <tile tx="128" ty="0" x="224" y="64" />
  <tile tx="112" ty="48" x="240" y="64" />
  <tile tx="144" ty="16" x="256" y="64" />
  <tile tx="176" ty="80" x="272" y="64" />
  <tile tx="0" ty="160" x="208" y="80" />
  <tile tx="64" ty="96" x="224" y="80" />
  <tile tx="128" ty="144" x="240" y="80" />
  <tile tx="80" ty="112" x="256" y="80" />
  <tile tx="80" ty="80" x="240" y="96" />
  <tile tx="112" ty="160" x="48" y="176" />
  <tile tx="96" ty="96" x="64" y="176" />
  <tile tx="80" ty="144" x="80" y="176" />
  <tile tx="96" ty="96" x="96" y="176" />
  <tile tx="144" ty="160" x="112" y="176" />
  <tile tx="96" ty="176" x="368" y="176" />
  <tile tx="96" ty="112" x="384" y="176" />
  <tile tx="80" ty="144" x="400" y="176" />
  <tile tx="96" ty="96" x="416" y="176" />
  <tile tx="96" ty="160" x="432" y="176" />
  <tile tx="160" ty="128" x="448" y="176" />
  <tile tx="32" ty="64" x="48" y="192" />
  <tile tx="96" ty="0" x="64" y="192" />
  <tile tx="16" ty="48" x="80" y="192" />
  <tile tx="48" ty="0" x="96" y="192" />
  <tile tx="96" ty="64" x="112" y="192" />
  <tile tx="80" ty="0" x="384" y="192" />
  <tile tx="240" ty="32" x="400" y="192" />
  <tile tx="48" ty="0" x="416" y="192" />
  <tile tx="96" ty="64" x="432" y="192" />
  <tile tx="0" ty="160" x="80" y="208" />
  <tile tx="80" ty="112" x="96" y="208" />
  <tile tx="16" ty="112" x="384" y="208" />
  <tile tx="240" ty="128" x="400" y="208" />
  <tile tx="80" ty="96" x="416" y="208" />
  <tile tx="32" ty="64" x="400" y="224" />
  <tile tx="112" ty="16" x="416" y="224" />
 </tiles>
 <tiles layer="great-island" x="992" y="0" width="512" height="272" tileWidth="16" tileHeight="16" widthInTiles="32" heightInTiles="17">
  <tile tx="112" ty="128" x="128" y="112" />
  <tile tx="80" ty="160" x="144" y="112" />
  <tile tx="96" ty="96" x="160" y="112" />
  <tile tx="80" ty="144" x="176" y="112" />
  <tile tx="96" ty="96" x="192" y="112" />
  <tile tx="80" ty="144" x="208" y="112" />
  <tile tx="96" ty="96" x="224" y="112" />
  <tile tx="80" ty="144" x="240" y="112" />
  <tile tx="96" ty="96" x="256" y="112" />
  <tile tx="80" ty="144" x="272" y="112" />
  <tile tx="96" ty="96" x="288" y="112" />
  <tile tx="80" ty="144" x="304" y="112" />
  <tile tx="96" ty="96" x="320" y="112" />
  <tile tx="96" ty="160" x="336" y="112" />
  <tile tx="160" ty="128" x="352" y="112" />
  <tile tx="64" ty="48" x="144" y="128" />
  <tile tx="0" ty="0" x="160" y="128" />
  <tile tx="240" ty="32" x="176" y="128" />
  <tile tx="0" ty="0" x="192" y="128" />
  <tile tx="240" ty="32" x="208" y="128" />
  <tile tx="0" ty="0" x="224" y="128" />
  <tile tx="240" ty="32" x="240" y="128" />
  <tile tx="0" ty="0" x="256" y="128" />
  <tile tx="240" ty="32" x="272" y="128" />
  <tile tx="0" ty="0" x="288" y="128" />
  <tile tx="240" ty="32" x="304" y="128" />
  <tile tx="48" ty="0" x="320" y="128" />
  <tile tx="96" ty="64" x="336" y="128" />
  <tile tx="0" ty="160" x="144" y="144" />
  <tile tx="0" ty="96" x="160" y="144" />
  <tile tx="208" ty="128" x="176" y="144" />
  <tile tx="224" ty="80" x="192" y="144" />
  <tile tx="208" ty="128" x="208" y="144" />
  <tile tx="224" ty="80" x="224" y="144" />
  <tile tx="208" ty="128" x="240" y="144" />
  <tile tx="224" ty="80" x="256" y="144" />
  <tile tx="208" ty="128" x="272" y="144" />
  <tile tx="224" ty="80" x="288" y="144" />
  <tile tx="208" ty="128" x="304" y="144" />
  <tile tx="80" ty="96" x="320" y="144" />
  <tile tx="48" ty="16" x="160" y="160" />
  <tile tx="80" ty="48" x="176" y="160" />
  <tile tx="32" ty="0" x="192" y="160" />
  <tile tx="240" ty="32" x="208" y="160" />
  <tile tx="0" ty="0" x="224" y="160" />
  <tile tx="240" ty="32" x="240" y="160" />
  <tile tx="0" ty="0" x="256" y="160" />
  <tile tx="240" ty="32" x="272" y="160" />
  <tile tx="48" ty="0" x="288" y="160" />
  <tile tx="80" ty="48" x="304" y="160" />
  <tile tx="112" ty="16" x="320" y="160" />
  <tile tx="48" ty="96" x="192" y="176" />
  <tile tx="208" ty="128" x="208" y="176" />
  <tile tx="224" ty="80" x="224" y="176" />
  <tile tx="208" ty="128" x="240" y="176" />
  <tile tx="224" ty="80" x="256" y="176" />
  <tile tx="208" ty="128" x="272" y="176" />
  <tile tx="80" ty="96" x="288" y="176" />
  <tile tx="48" ty="16" x="192" y="192" />
  <tile tx="80" ty="48" x="208" y="192" />
  <tile tx="32" ty="0" x="224" y="192" />
  <tile tx="240" ty="32" x="240" y="192" />
  <tile tx="48" ty="0" x="256" y="192" />
  <tile tx="80" ty="48" x="272" y="192" />
  <tile tx="112" ty="16" x="288" y="192" />
  <tile tx="16" ty="112" x="224" y="208" />
  <tile tx="48" ty="144" x="240" y="208" />
  <tile tx="80" ty="112" x="256" y="208" />
 </tiles>
 <tiles layer="headland" x="1504" y="0" width="480" height="272" tileWidth="16" tileHeight="16" widthInTiles="30" heightInTiles="17">
  <tile tx="160" ty="16" x="160" y="160" />
  <tile tx="112" ty="48" x="176" y="160" />
  <tile tx="128" ty="0" x="192" y="160" />
  <tile tx="112" ty="48" x="208" y="160" />
  <tile tx="128" ty="0" x="224" y="160" />
  <tile tx="176" ty="64" x="240" y="160" />
  <tile tx="128" ty="112" x="128" y="176" />
  <tile tx="80" ty="144" x="144" y="176" />
  <tile tx="240" ty="80" x="160" y="176" />
  <tile tx="208" ty="128" x="176" y="176" />
  <tile tx="224" ty="80" x="192" y="176" />
  <tile tx="208" ty="128" x="208" y="176" />
  <tile tx="224" ty="80" x="224" y="176" />
  <tile tx="16" ty="144" x="240" y="176" />
  <tile tx="96" ty="96" x="256" y="176" />
  <tile tx="144" ty="160" x="272" y="176" />
  <tile tx="80" ty="0" x="128" y="192" />
  <tile tx="240" ty="32" x="144" y="192" />
  <tile tx="0" ty="0" x="160" y="192" />
  <tile tx="240" ty="32" x="176" y="192" />
  <tile tx="0" ty="0" x="192" y="192" />
  <tile tx="240" ty="32" x="208" y="192" />
  <tile tx="0" ty="0" x="224" y="192" />
  <tile tx="240" ty="32" x="240" y="192" />
  <tile tx="0" ty="0" x="256" y="192" />
  <tile tx="48" ty="48" x="272" y="192" />
  <tile tx="128" ty="0" x="288" y="192" />
  <tile tx="176" ty="64" x="304" y="192" />
  <tile tx="128" ty="112" x="96" y="208" />
  <tile tx="80" ty="144" x="112" y="208" />
  <tile tx="240" ty="80" x="128" y="208" />
  <tile tx="208" ty="128" x="144" y="208" />
  <tile tx="224" ty="80" x="160" y="208" />
  <tile tx="208" ty="128" x="176" y="208" />
  <tile tx="224" ty="80" x="192" y="208" />
  <tile tx="208" ty="128" x="208" y="208" />
  <tile tx="224" ty="80" x="224" y="208" />
  <tile tx="208" ty="128" x="240" y="208" />
  <tile tx="224" ty="80" x="256" y="208" />
  <tile tx="208" ty="128" x="272" y="208" />
  <tile tx="224" ty="80" x="288" y="208" />
  <tile tx="64" ty="144" x="304" y="208" />
  <tile tx="80" ty="0" x="96" y="224" />
  <tile tx="240" ty="32" x="112" y="224" />
  <tile tx="0" ty="0" x="128" y="224" />
  <tile tx="240" ty="32" x="144" y="224" />
  <tile tx="0" ty="0" x="160" y="224" />
  <tile tx="240" ty="32" x="176" y="224" />
  <tile tx="0" ty="0" x="192" y="224" />
  <tile tx="240" ty="32" x="208" y="224" />
  <tile tx="0" ty="0" x="224" y="224" />
  <tile tx="240" ty="32" x="240" y="224" />
  <tile tx="0" ty="0" x="256" y="224" />
  <tile tx="240" ty="32" x="272" y="224" />
  <tile tx="0" ty="0" x="288" y="224" />
  <tile tx="48" ty="48" x="304" y="224" />
  <tile tx="128" ty="0" x="320" y="224" />
  <tile tx="176" ty="64" x="336" y="224" />
  <tile tx="128" ty="112" x="64" y="240" />
  <tile tx="80" ty="144" x="80" y="240" />
  <tile tx="240" ty="80" x="96" y="240" />
  <tile tx="208" ty="128" x="112" y="240" />
  <tile tx="224" ty="80" x="128" y="240" />
  <tile tx="208" ty="128" x="144" y="240" />
  <tile tx="224" ty="80" x="160" y="240" />
  <tile tx="208" ty="128" x="176" y="240" />
  <tile tx="224" ty="80" x="192" y="240" />
  <tile tx="208" ty="128" x="208" y="240" />
  <tile tx="224" ty="80" x="224" y="240" />
  <tile tx="208" ty="128" x="240" y="240" />
  <tile tx="224" ty="80" x="256" y="240" />
  <tile tx="208" ty="128" x="272" y="240" />
  <tile tx="224" ty="80" x="288" y="240" />
  <tile tx="208" ty="128" x="304" y="240" />
  <tile tx="224" ty="80" x="320" y="240" />
  <tile tx="16" ty="144" x="336" y="240" />
  <tile tx="96" ty="96" x="352" y="240" />
  <tile tx="144" ty="160" x="368" y="240" />
  <tile tx="80" ty="0" x="64" y="256" />
  <tile tx="240" ty="32" x="80" y="256" />
  <tile tx="0" ty="0" x="96" y="256" />
  <tile tx="240" ty="32" x="112" y="256" />
  <tile tx="0" ty="0" x="128" y="256" />
  <tile tx="240" ty="32" x="144" y="256" />
  <tile tx="0" ty="0" x="160" y="256" />
  <tile tx="240" ty="32" x="176" y="256" />
  <tile tx="0" ty="0" x="192" y="256" />
  <tile tx="240" ty="32" x="208" y="256" />
  <tile tx="0" ty="0" x="224" y="256" />
  <tile tx="240" ty="32" x="240" y="256" />
  <tile tx="0" ty="0" x="256" y="256" />
  <tile tx="240" ty="32" x="272" y="256" />
  <tile tx="0" ty="0" x="288" y="256" />
  <tile tx="240" ty="32" x="304" y="256" />
  <tile tx="0" ty="0" x="320" y="256" />
  <tile tx="240" ty="32" x="336" y="256" />
  <tile tx="0" ty="0" x="352" y="256" />
  <tile tx="96" ty="48" x="368" y="256" />
 </tiles>
 <tiles layer="overhang" x="1984" y="0" width="480" height="272" tileWidth="16" tileHeight="16" widthInTiles="30" heightInTiles="17">
  <tile tx="80" ty="0" x="64" y="0" />
  <tile tx="240" ty="32" x="80" y="0" />
  <tile tx="0" ty="0" x="96" y="0" />
  <tile tx="240" ty="32" x="112" y="0" />
  <tile tx="0" ty="0" x="128" y="0" />
  <tile tx="240" ty="32" x="144" y="0" />
  <tile tx="0" ty="0" x="160" y="0" />
  <tile tx="240" ty="32" x="176" y="0" />
  <tile tx="0" ty="0" x="192" y="0" />
  <tile tx="240" ty="32" x="208" y="0" />
  <tile tx="0" ty="0" x="224" y="0" />
  <tile tx="240" ty="32" x="240" y="0" />
  <tile tx="0" ty="0" x="256" y="0" />
  <tile tx="240" ty="32" x="272" y="0" />
  <tile tx="0" ty="0" x="288" y="0" />
  <tile tx="240" ty="32" x="304" y="0" />
  <tile tx="0" ty="0" x="320" y="0" />
  <tile tx="96" ty="48" x="336" y="0" />
  <tile tx="16" ty="112" x="64" y="16" />
  <tile tx="48" ty="144" x="80" y="16" />
  <tile tx="0" ty="96" x="96" y="16" />
  <tile tx="208" ty="128" x="112" y="16" />
  <tile tx="224" ty="80" x="128" y="16" />
  <tile tx="208" ty="128" x="144" y="16" />
  <tile tx="224" ty="80" x="160" y="16" />
  <tile tx="208" ty="128" x="176" y="16" />
  <tile tx="224" ty="80" x="192" y="16" />
  <tile tx="208" ty="128" x="208" y="16" />
  <tile tx="224" ty="80" x="224" y="16" />
  <tile tx="208" ty="128" x="240" y="16" />
  <tile tx="224" ty="80" x="256" y="16" />
  <tile tx="208" ty="128" x="272" y="16" />
  <tile tx="224" ty="80" x="288" y="16" />
  <tile tx="0" ty="144" x="304" y="16" />
  <tile tx="64" ty="96" x="320" y="16" />
  <tile tx="64" ty="160" x="336" y="16" />
  <tile tx="48" ty="16" x="96" y="32" />
  <tile tx="80" ty="48" x="112" y="32" />
  <tile tx="32" ty="0" x="128" y="32" />
  <tile tx="240" ty="32" x="144" y="32" />
  <tile tx="0" ty="0" x="160" y="32" />
  <tile tx="240" ty="32" x="176" y="32" />
  <tile tx="0" ty="0" x="192" y="32" />
  <tile tx="240" ty="32" x="208" y="32" />
  <tile tx="0" ty="0" x="224" y="32" />
  <tile tx="240" ty="32" x="240" y="32" />
  <tile tx="0" ty="0" x="256" y="32" />
  <tile tx="32" ty="48" x="272" y="32" />
  <tile tx="96" ty="0" x="288" y="32" />
  <tile tx="96" ty="64" x="304" y="32" />
  <tile tx="48" ty="96" x="128" y="48" />
  <tile tx="208" ty="128" x="144" y="48" />
  <tile tx="224" ty="80" x="160" y="48" />
  <tile tx="208" ty="128" x="176" y="48" />
  <tile tx="224" ty="80" x="192" y="48" />
  <tile tx="208" ty="128" x="208" y="48" />
  <tile tx="224" ty="80" x="224" y="48" />
  <tile tx="208" ty="128" x="240" y="48" />
  <tile tx="224" ty="80" x="256" y="48" />
  <tile tx="64" ty="144" x="272" y="48" />
  <tile tx="48" ty="16" x="128" y="64" />
  <tile tx="80" ty="48" x="144" y="64" />
  <tile tx="32" ty="0" x="160" y="64" />
  <tile tx="240" ty="32" x="176" y="64" />
  <tile tx="0" ty="0" x="192" y="64" />
  <tile tx="240" ty="32" x="208" y="64" />
  <tile tx="0" ty="0" x="224" y="64" />
  <tile tx="32" ty="48" x="240" y="64" />
  <tile tx="96" ty="0" x="256" y="64" />
  <tile tx="96" ty="64" x="272" y="64" />
  <tile tx="16" ty="112" x="160" y="80" />
  <tile tx="48" ty="144" x="176" y="80" />
  <tile tx="0" ty="96" x="192" y="80" />
  <tile tx="208" ty="128" x="208" y="80" />
  <tile tx="224" ty="80" x="224" y="80" />
  <tile tx="64" ty="144" x="240" y="80" />
  <tile tx="48" ty="16" x="192" y="96" />
  <tile tx="80" ty="48" x="208" y="96" />
  <tile tx="96" ty="0" x="224" y="96" />
  <tile tx="96" ty="64" x="240" y="96" />
  <tile tx="112" ty="128" x="352" y="208" />
  <tile tx="80" ty="160" x="368" y="208" />
  <tile tx="96" ty="96" x="384" y="208" />
  <tile tx="96" ty="160" x="400" y="208" />
  <tile tx="160" ty="128" x="416" y="208" />
  <tile tx="32" ty="64" x="368" y="224" />
  <tile tx="32" ty="0" x="384" y="224" />
  <tile tx="96" ty="48" x="400" y="224" />
  <tile tx="16" ty="112" x="384" y="240" />
  <tile tx="64" ty="160" x="400" y="240" />
 </tiles>
 <tiles layer="gorge" x="2464" y="0" width="576" height="272" tileWidth="16" tileHeight="16" widthInTiles="36" heightInTiles="17">
  <tile tx="80" ty="0" x="96" y="0" />
  <tile tx="240" ty="32" x="112" y="0" />
  <tile tx="0" ty="0" x="128" y="0" />
  <tile tx="240" ty="32" x="144" y="0" />
  <tile tx="0" ty="0" x="160" y="0" />
  <tile tx="240" ty="32" x="176" y="0" />
  <tile tx="0" ty="0" x="192" y="0" />
  <tile tx="240" ty="32" x="208" y="0" />
  <tile tx="0" ty="0" x="224" y="0" />
  <tile tx="240" ty="32" x="240" y="0" />
  <tile tx="0" ty="0" x="256" y="0" />
  <tile tx="240" ty="32" x="272" y="0" />
  <tile tx="0" ty="0" x="288" y="0" />
  <tile tx="240" ty="32" x="304" y="0" />
  <tile tx="0" ty="0" x="320" y="0" />
  <tile tx="240" ty="32" x="336" y="0" />
  <tile tx="0" ty="0" x="352" y="0" />
  <tile tx="240" ty="32" x="368" y="0" />
  <tile tx="0" ty="0" x="384" y="0" />
  <tile tx="240" ty="32" x="400" y="0" />
  <tile tx="0" ty="0" x="416" y="0" />
  <tile tx="96" ty="48" x="432" y="0" />
  <tile tx="16" ty="112" x="96" y="16" />
  <tile tx="48" ty="144" x="112" y="16" />
  <tile tx="0" ty="96" x="128" y="16" />
  <tile tx="208" ty="128" x="144" y="16" />
  <tile tx="224" ty="80" x="160" y="16" />
  <tile tx="208" ty="128" x="176" y="16" />
  <tile tx="224" ty="80" x="192" y="16" />
  <tile tx="208" ty="128" x="208" y="16" />
  <tile tx="224" ty="80" x="224" y="16" />
  <tile tx="208" ty="128" x="240" y="16" />
  <tile tx="224" ty="80" x="256" y="16" />
  <tile tx="208" ty="128" x="272" y="16" />
  <tile tx="224" ty="80" x="288" y="16" />
  <tile tx="208" ty="128" x="304" y="16" />
  <tile tx="224" ty="80" x="320" y="16" />
  <tile tx="208" ty="128" x="336" y="16" />
  <tile tx="224" ty="80" x="352" y="16" />
  <tile tx="208" ty="128" x="368" y="16" />
  <tile tx="224" ty="80" x="384" y="16" />
  <tile tx="0" ty="144" x="400" y="16" />
  <tile tx="64" ty="96" x="416" y="16" />
  <tile tx="64" ty="160" x="432" y="16" />
  <tile tx="48" ty="16" x="128" y="32" />
  <tile tx="80" ty="48" x="144" y="32" />
  <tile tx="32" ty="0" x="160" y="32" />
  <tile tx="240" ty="32" x="176" y="32" />
  <tile tx="0" ty="0" x="192" y="32" />
  <tile tx="240" ty="32" x="208" y="32" />
  <tile tx="0" ty="0" x="224" y="32" />
  <tile tx="240" ty="32" x="240" y="32" />
  <tile tx="0" ty="0" x="256" y="32" />
  <tile tx="240" ty="32" x="272" y="32" />
  <tile tx="0" ty="0" x="288" y="32" />
  <tile tx="240" ty="32" x="304" y="32" />
  <tile tx="0" ty="0" x="320" y="32" />
  <tile tx="240" ty="32" x="336" y="32" />
  <tile tx="0" ty="0" x="352" y="32" />
  <tile tx="32" ty="48" x="368" y="32" />
  <tile tx="96" ty="0" x="384" y="32" />
  <tile tx="96" ty="64" x="400" y="32" />
  <tile tx="16" ty="112" x="160" y="48" />
  <tile tx="48" ty="144" x="176" y="48" />
  <tile tx="64" ty="96" x="192" y="48" />
  <tile tx="48" ty="144" x="208" y="48" />
  <tile tx="64" ty="96" x="224" y="48" />
  <tile tx="48" ty="144" x="240" y="48" />
  <tile tx="0" ty="96" x="256" y="48" />
  <tile tx="208" ty="128" x="272" y="48" />
  <tile tx="224" ty="80" x="288" y="48" />
  <tile tx="0" ty="144" x="304" y="48" />
  <tile tx="64" ty="96" x="320" y="48" />
  <tile tx="48" ty="144" x="336" y="48" />
  <tile tx="64" ty="96" x="352" y="48" />
  <tile tx="64" ty="160" x="368" y="48" />
  <tile tx="48" ty="16" x="256" y="64" />
  <tile tx="80" ty="48" x="272" y="64" />
  <tile tx="96" ty="0" x="288" y="64" />
  <tile tx="96" ty="64" x="304" y="64" />
  <tile tx="160" ty="16" x="192" y="192" />
  <tile tx="112" ty="48" x="208" y="192" />
  <tile tx="128" ty="0" x="224" y="192" />
  <tile tx="176" ty="64" x="240" y="192" />
  <tile tx="128" ty="112" x="128" y="208" />
  <tile tx="80" ty="144" x="144" y="208" />
  <tile tx="96" ty="96" x="160" y="208" />
  <tile tx="80" ty="144" x="176" y="208" />
  <tile tx="240" ty="80" x="192" y="208" />
  <tile tx="208" ty="128" x="208" y="208" />
  <tile tx="224" ty="80" x="224" y="208" />
  <tile tx="16" ty="144" x="240" y="208" />
  <tile tx="96" ty="96" x="256" y="208" />
  <tile tx="80" ty="144" x="272" y="208" />
  <tile tx="96" ty="96" x="288" y="208" />
  <tile tx="80" ty="144" x="304" y="208" />
  <tile tx="96" ty="96" x="320" y="208" />
  <tile tx="144" ty="160" x="336" y="208" />
  <tile tx="160" ty="16" x="96" y="224" />
  <tile tx="112" ty="48" x="112" y="224" />
  <tile tx="16" ty="0" x="128" y="224" />
  <tile tx="240" ty="32" x="144" y="224" />
  <tile tx="0" ty="0" x="160" y="224" />
  <tile tx="240" ty="32" x="176" y="224" />
  <tile tx="0" ty="0" x="192" y="224" />
  <tile tx="240" ty="32" x="208" y="224" />
  <tile tx="0" ty="0" x="224" y="224" />
  <tile tx="240" ty="32" x="240" y="224" />
  <tile tx="0" ty="0" x="256" y="224" />
  <tile tx="240" ty="32" x="272" y="224" />
  <tile tx="0" ty="0" x="288" y="224" />
  <tile tx="240" ty="32" x="304" y="224" />
  <tile tx="0" ty="0" x="320" y="224" />
  <tile tx="48" ty="48" x="336" y="224" />
  <tile tx="128" ty="0" x="352" y="224" />
  <tile tx="112" ty="48" x="368" y="224" />
  <tile tx="128" ty="0" x="384" y="224" />
  <tile tx="112" ty="48" x="400" y="224" />
  <tile tx="128" ty="0" x="416" y="224" />
  <tile tx="176" ty="64" x="432" y="224" />
  <tile tx="128" ty="112" x="64" y="240" />
  <tile tx="80" ty="144" x="80" y="240" />
  <tile tx="240" ty="80" x="96" y="240" />
  <tile tx="208" ty="128" x="112" y="240" />
  <tile tx="224" ty="80" x="128" y="240" />
  <tile tx="208" ty="128" x="144" y="240" />
  <tile tx="224" ty="80" x="160" y="240" />
  <tile tx="208" ty="128" x="176" y="240" />
  <tile tx="224" ty="80" x="192" y="240" />
  <tile tx="208" ty="128" x="208" y="240" />
  <tile tx="224" ty="80" x="224" y="240" />
  <tile tx="208" ty="128" x="240" y="240" />
  <tile tx="224" ty="80" x="256" y="240" />
  <tile tx="208" ty="128" x="272" y="240" />
  <tile tx="224" ty="80" x="288" y="240" />
  <tile tx="208" ty="128" x="304" y="240" />
  <tile tx="224" ty="80" x="320" y="240" />
  <tile tx="208" ty="128" x="336" y="240" />
  <tile tx="224" ty="80" x="352" y="240" />
  <tile tx="208" ty="128" x="368" y="240" />
  <tile tx="224" ty="80" x="384" y="240" />
  <tile tx="208" ty="128" x="400" y="240" />
  <tile tx="224" ty="80" x="416" y="240" />
  <tile tx="16" ty="144" x="432" y="240" />
  <tile tx="96" ty="96" x="448" y="240" />
  <tile tx="144" ty="160" x="464" y="240" />
  <tile tx="80" ty="0" x="64" y="256" />
  <tile tx="240" ty="32" x="80" y="256" />
  <tile tx="0" ty="0" x="96" y="256" />
  <tile tx="240" ty="32" x="112" y="256" />
  <tile tx="0" ty="0" x="128" y="256" />
  <tile tx="240" ty="32" x="144" y="256" />
  <tile tx="0" ty="0" x="160" y="256" />
  <tile tx="240" ty="32" x="176" y="256" />
  <tile tx="0" ty="0" x="192" y="256" />
  <tile tx="240" ty="32" x="208" y="256" />
  <tile tx="0" ty="0" x="224" y="256" />
  <tile tx="240" ty="32" x="240" y="256" />
  <tile tx="0" ty="0" x="256" y="256" />
  <tile tx="240" ty="32" x="272" y="256" />
  <tile tx="0" ty="0" x="288" y="256" />
  <tile tx="240" ty="32" x="304" y="256" />
  <tile tx="0" ty="0" x="320" y="256" />
  <tile tx="240" ty="32" x="336" y="256" />
  <tile tx="0" ty="0" x="352" y="256" />
  <tile tx="240" ty="32" x="368" y="256" />
  <tile tx="0" ty="0" x="384" y="256" />
  <tile tx="240" ty="32" x="400" y="256" />
  <tile tx="0" ty="0" x="416" y="256" />
  <tile tx="240" ty="32" x="432" y="256" />
  <tile tx="0" ty="0" x="448" y="256" />
  <tile tx="96" ty="48" x="464" y="256" />
 </tiles>
 <tiles layer="minefield" x="3040" y="0" width="480" height="272" tileWidth="16" tileHeight="16" widthInTiles="30" heightInTiles="17">
  <tile tx="128" ty="80" x="176" y="224" />
  <tile tx="128" ty="16" x="192" y="224" />
  <tile tx="112" ty="48" x="208" y="224" />
  <tile tx="128" ty="0" x="224" y="224" />
  <tile tx="112" ty="48" x="240" y="224" />
  <tile tx="144" ty="16" x="256" y="224" />
  <tile tx="176" ty="80" x="272" y="224" />
  <tile tx="16" ty="112" x="192" y="240" />
  <tile tx="240" ty="128" x="208" y="240" />
  <tile tx="224" ty="80" x="224" y="240" />
  <tile tx="208" ty="128" x="240" y="240" />
  <tile tx="80" ty="96" x="256" y="240" />
  <tile tx="32" ty="64" x="208" y="256" />
  <tile tx="32" ty="0" x="224" y="256" />
  <tile tx="32" ty="48" x="240" y="256" />
  <tile tx="112" ty="16" x="256" y="256" />
 </tiles>
 <tiles layer="slalom" x="3520" y="0" width="704" height="272" tileWidth="16" tileHeight="16" widthInTiles="44" heightInTiles="17">
  <tile tx="80" ty="0" x="288" y="0" />
  <tile tx="240" ty="32" x="304" y="0" />
  <tile tx="0" ty="0" x="320" y="0" />
  <tile tx="240" ty="32" x="336" y="0" />
  <tile tx="0" ty="0" x="352" y="0" />
  <tile tx="240" ty="32" x="368" y="0" />
  <tile tx="0" ty="0" x="384" y="0" />
  <tile tx="96" ty="48" x="400" y="0" />
  <tile tx="48" ty="96" x="288" y="16" />
  <tile tx="208" ty="128" x="304" y="16" />
  <tile tx="224" ty="80" x="320" y="16" />
  <tile tx="208" ty="128" x="336" y="16" />
  <tile tx="224" ty="80" x="352" y="16" />
  <tile tx="208" ty="128" x="368" y="16" />
  <tile tx="224" ty="80" x="384" y="16" />
  <tile tx="64" ty="144" x="400" y="16" />
  <tile tx="80" ty="0" x="288" y="32" />
  <tile tx="240" ty="32" x="304" y="32" />
  <tile tx="0" ty="0" x="320" y="32" />
  <tile tx="240" ty="32" x="336" y="32" />
  <tile tx="0" ty="0" x="352" y="32" />
  <tile tx="240" ty="32" x="368" y="32" />
  <tile tx="0" ty="0" x="384" y="32" />
  <tile tx="96" ty="48" x="400" y="32" />
  <tile tx="16" ty="112" x="288" y="48" />
  <tile tx="48" ty="144" x="304" y="48" />
  <tile tx="0" ty="96" x="320" y="48" />
  <tile tx="208" ty="128" x="336" y="48" />
  <tile tx="224" ty="80" x="352" y="48" />
  <tile tx="0" ty="144" x="368" y="48" />
  <tile tx="64" ty="96" x="384" y="48" />
  <tile tx="64" ty="160" x="400" y="48" />
  <tile tx="80" ty="0" x="320" y="64" />
  <tile tx="240" ty="32" x="336" y="64" />
  <tile tx="0" ty="0" x="352" y="64" />
  <tile tx="96" ty="48" x="368" y="64" />
  <tile tx="48" ty="96" x="320" y="80" />
  <tile tx="208" ty="128" x="336" y="80" />
  <tile tx="224" ty="80" x="352" y="80" />
  <tile tx="64" ty="144" x="368" y="80" />
  <tile tx="80" ty="0" x="320" y="96" />
  <tile tx="240" ty="32" x="336" y="96" />
  <tile tx="0" ty="0" x="352" y="96" />
  <tile tx="96" ty="48" x="368" y="96" />
  <tile tx="16" ty="112" x="320" y="112" />
  <tile tx="48" ty="144" x="336" y="112" />
  <tile tx="64" ty="96" x="352" y="112" />
  <tile tx="64" ty="160" x="368" y="112" />
  <tile tx="128" ty="112" x="96" y="144" />
  <tile tx="80" ty="144" x="112" y="144" />
  <tile tx="96" ty="96" x="128" y="144" />
  <tile tx="144" ty="160" x="144" y="144" />
  <tile tx="80" ty="0" x="96" y="160" />
  <tile tx="240" ty="32" x="112" y="160" />
  <tile tx="0" ty="0" x="128" y="160" />
  <tile tx="96" ty="48" x="144" y="160" />
  <tile tx="160" ty="16" x="544" y="160" />
  <tile tx="112" ty="48" x="560" y="160" />
  <tile tx="128" ty="0" x="576" y="160" />
  <tile tx="176" ty="64" x="592" y="160" />
  <tile tx="48" ty="96" x="96" y="176" />
  <tile tx="208" ty="128" x="112" y="176" />
  <tile tx="224" ty="80" x="128" y="176" />
  <tile tx="64" ty="144" x="144" y="176" />
  <tile tx="48" ty="96" x="544" y="176" />
  <tile tx="208" ty="128" x="560" y="176" />
  <tile tx="224" ty="80" x="576" y="176" />
  <tile tx="64" ty="144" x="592" y="176" />
  <tile tx="80" ty="0" x="96" y="192" />
  <tile tx="240" ty="32" x="112" y="192" />
  <tile tx="0" ty="0" x="128" y="192" />
  <tile tx="96" ty="48" x="144" y="192" />
  <tile tx="80" ty="0" x="544" y="192" />
  <tile tx="240" ty="32" x="560" y="192" />
  <tile tx="0" ty="0" x="576" y="192" />
  <tile tx="96" ty="48" x="592" y="192" />
  <tile tx="128" ty="112" x="64" y="208" />
  <tile tx="80" ty="144" x="80" y="208" />
  <tile tx="240" ty="80" x="96" y="208" />
  <tile tx="208" ty="128" x="112" y="208" />
  <tile tx="224" ty="80" x="128" y="208" />
  <tile tx="16" ty="144" x="144" y="208" />
  <tile tx="96" ty="96" x="160" y="208" />
  <tile tx="144" ty="160" x="176" y="208" />
  <tile tx="128" ty="112" x="512" y="208" />
  <tile tx="80" ty="144" x="528" y="208" />
  <tile tx="240" ty="80" x="544" y="208" />
  <tile tx="208" ty="128" x="560" y="208" />
  <tile tx="224" ty="80" x="576" y="208" />
  <tile tx="64" ty="144" x="592" y="208" />
  <tile tx="80" ty="0" x="64" y="224" />
  <tile tx="240" ty="32" x="80" y="224" />
  <tile tx="0" ty="0" x="96" y="224" />
  <tile tx="240" ty="32" x="112" y="224" />
  <tile tx="0" ty="0" x="128" y="224" />
  <tile tx="240" ty="32" x="144" y="224" />
  <tile tx="0" ty="0" x="160" y="224" />
  <tile tx="96" ty="48" x="176" y="224" />
  <tile tx="80" ty="0" x="512" y="224" />
  <tile tx="240" ty="32" x="528" y="224" />
  <tile tx="0" ty="0" x="544" y="224" />
  <tile tx="240" ty="32" x="560" y="224" />
  <tile tx="0" ty="0" x="576" y="224" />
  <tile tx="48" ty="48" x="592" y="224" />
  <tile tx="128" ty="0" x="608" y="224" />
  <tile tx="176" ty="64" x="624" y="224" />
  <tile tx="48" ty="96" x="64" y="240" />
  <tile tx="208" ty="128" x="80" y="240" />
  <tile tx="224" ty="80" x="96" y="240" />
  <tile tx="208" ty="128" x="112" y="240" />
  <tile tx="224" ty="80" x="128" y="240" />
  <tile tx="208" ty="128" x="144" y="240" />
  <tile tx="224" ty="80" x="160" y="240" />
  <tile tx="64" ty="144" x="176" y="240" />
  <tile tx="48" ty="96" x="512" y="240" />
  <tile tx="208" ty="128" x="528" y="240" />
  <tile tx="224" ty="80" x="544" y="240" />
  <tile tx="208" ty="128" x="560" y="240" />
  <tile tx="224" ty="80" x="576" y="240" />
  <tile tx="208" ty="128" x="592" y="240" />
  <tile tx="224" ty="80" x="608" y="240" />
  <tile tx="64" ty="144" x="624" y="240" />
  <tile tx="80" ty="0" x="64" y="256" />
  <tile tx="240" ty="32" x="80" y="256" />
  <tile tx="0" ty="0" x="96" y="256" />
  <tile tx="240" ty="32" x="112" y="256" />
  <tile tx="0" ty="0" x="128" y="256" />
  <tile tx="240" ty="32" x="144" y="256" />
  <tile tx="0" ty="0" x="160" y="256" />
  <tile tx="96" ty="48" x="176" y="256" />
  <tile tx="80" ty="0" x="512" y="256" />
  <tile tx="240" ty="32" x="528" y="256" />
  <tile tx="0" ty="0" x="544" y="256" />
  <tile tx="240" ty="32" x="560" y="256" />
  <tile tx="0" ty="0" x="576" y="256" />
  <tile tx="240" ty="32" x="592" y="256" />
  <tile tx="0" ty="0" x="608" y="256" />
  <tile tx="96" ty="48" x="624" y="256" />
 </tiles>
 <tiles layer="pirates" x="4224" y="0" width="544" height="272" tileWidth="16" tileHeight="16" widthInTiles="34" heightInTiles="17">
  <tile tx="112" ty="160" x="48" y="208" />
  <tile tx="96" ty="96" x="64" y="208" />
  <tile tx="80" ty="144" x="80" y="208" />
  <tile tx="96" ty="96" x="96" y="208" />
  <tile tx="80" ty="144" x="112" y="208" />
  <tile tx="160" ty="112" x="128" y="208" />
  <tile tx="32" ty="64" x="48" y="224" />
  <tile tx="32" ty="0" x="64" y="224" />
  <tile tx="240" ty="32" x="80" y="224" />
  <tile tx="48" ty="0" x="96" y="224" />
  <tile tx="80" ty="48" x="112" y="224" />
  <tile tx="112" ty="16" x="128" y="224" />
  <tile tx="144" ty="32" x="384" y="224" />
  <tile tx="112" ty="64" x="400" y="224" />
  <tile tx="128" ty="0" x="416" y="224" />
  <tile tx="112" ty="48" x="432" y="224" />
  <tile tx="128" ty="0" x="448" y="224" />
  <tile tx="128" ty="64" x="464" y="224" />
  <tile tx="192" ty="32" x="480" y="224" />
  <tile tx="16" ty="112" x="64" y="240" />
  <tile tx="240" ty="128" x="80" y="240" />
  <tile tx="80" ty="96" x="96" y="240" />
  <tile tx="32" ty="144" x="400" y="240" />
  <tile tx="224" ty="80" x="416" y="240" />
  <tile tx="208" ty="128" x="432" y="240" />
  <tile tx="16" ty="96" x="448" y="240" />
  <tile tx="64" ty="160" x="464" y="240" />
  <tile tx="32" ty="64" x="80" y="256" />
  <tile tx="112" ty="16" x="96" y="256" />
  <tile tx="32" ty="64" x="400" y="256" />
  <tile tx="32" ty="0" x="416" y="256" />
  <tile tx="32" ty="48" x="432" y="256" />
  <tile tx="112" ty="16" x="448" y="256" />
 </tiles>
 <tiles layer="archipelago" x="4768" y="0" width="640" height="272" tileWidth="16" tileHeight="16" widthInTiles="40" heightInTiles="17">
  <tile tx="144" ty="64" x="48" y="64" />
  <tile tx="128" ty="0" x="64" y="64" />
  <tile tx="112" ty="48" x="80" y="64" />
  <tile tx="192" ty="16" x="96" y="64" />
  <tile tx="144" ty="64" x="528" y="64" />
  <tile tx="128" ty="0" x="544" y="64" />
  <tile tx="128" ty="64" x="560" y="64" />
  <tile tx="192" ty="32" x="576" y="64" />
  <tile tx="0" ty="160" x="48" y="80" />
  <tile tx="0" ty="96" x="64" y="80" />
  <tile tx="0" ty="144" x="80" y="80" />
  <tile tx="80" ty="112" x="96" y="80" />
  <tile tx="112" ty="128" x="288" y="80" />
  <tile tx="80" ty="160" x="304" y="80" />
  <tile tx="96" ty="96" x="320" y="80" />
  <tile tx="80" ty="144" x="336" y="80" />
  <tile tx="112" ty="112" x="352" y="80" />
  <tile tx="144" ty="176" x="368" y="80" />
  <tile tx="0" ty="160" x="528" y="80" />
  <tile tx="64" ty="96" x="544" y="80" />
  <tile tx="32" ty="160" x="560" y="80" />
  <tile tx="48" ty="16" x="64" y="96" />
  <tile tx="96" ty="64" x="80" y="96" />
  <tile tx="32" ty="64" x="304" y="96" />
  <tile tx="32" ty="0" x="320" y="96" />
  <tile tx="240" ty="32" x="336" y="96" />
  <tile tx="112" ty="0" x="352" y="96" />
  <tile tx="80" ty="80" x="560" y="96" />
  <tile tx="16" ty="112" x="320" y="112" />
  <tile tx="48" ty="144" x="336" y="112" />
  <tile tx="80" ty="112" x="352" y="112" />
  <tile tx="160" ty="16" x="160" y="192" />
  <tile tx="112" ty="48" x="176" y="192" />
  <tile tx="128" ty="0" x="192" y="192" />
  <tile tx="112" ty="48" x="208" y="192" />
  <tile tx="192" ty="16" x="224" y="192" />
  <tile tx="16" ty="112" x="160" y="208" />
  <tile tx="240" ty="128" x="176" y="208" />
  <tile tx="224" ty="80" x="192" y="208" />
  <tile tx="0" ty="144" x="208" y="208" />
  <tile tx="80" ty="112" x="224" y="208" />
  <tile tx="96" ty="176" x="432" y="208" />
  <tile tx="96" ty="112" x="448" y="208" />
  <tile tx="96" ty="160" x="464" y="208" />
  <tile tx="160" ty="128" x="480" y="208" />
  <tile tx="32" ty="64" x="176" y="224" />
  <tile tx="96" ty="0" x="192" y="224" />
  <tile tx="96" ty="64" x="208" y="224" />
  <tile tx="48" ty="16" x="448" y="224" />
  <tile tx="96" ty="64" x="464" y="224" />
 </tiles>
 <tiles layer="migration" x="5408" y="0" width="512" height="272" tileWidth="16" tileHeight="16" widthInTiles="32" heightInTiles="17">
  <tile tx="160" ty="16" x="224" y="224" />
  <tile tx="112" ty="48" x="240" y="224" />
  <tile tx="128" ty="0" x="256" y="224" />
  <tile tx="176" ty="64" x="272" y="224" />
  <tile tx="128" ty="112" x="160" y="240" />
  <tile tx="80" ty="144" x="176" y="240" />
  <tile tx="96" ty="96" x="192" y="240" />
  <tile tx="80" ty="144" x="208" y="240" />
  <tile tx="240" ty="80" x="224" y="240" />
  <tile tx="208" ty="128" x="240" y="240" />
  <tile tx="224" ty="80" x="256" y="240" />
  <tile tx="16" ty="144" x="272" y="240" />
  <tile tx="96" ty="96" x="288" y="240" />
  <tile tx="144" ty="160" x="304" y="240" />
  <tile tx="160" ty="16" x="128" y="256" />
  <tile tx="112" ty="48" x="144" y="256" />
  <tile tx="16" ty="0" x="160" y="256" />
  <tile tx="240" ty="32" x="176" y="256" />
  <tile tx="0" ty="0" x="192" y="256" />
  <tile tx="240" ty="32" x="208" y="256" />
  <tile tx="0" ty="0" x="224" y="256" />
  <tile tx="240" ty="32" x="240" y="256" />
  <tile tx="0" ty="0" x="256" y="256" />
  <tile tx="240" ty="32" x="272" y="256" />
  <tile tx="0" ty="0" x="288" y="256" />
  <tile tx="48" ty="48" x="304" y="256" />
  <tile tx="128" ty="0" x="320" y="256" />
  <tile tx="176" ty="64" x="336" y="256" />
 </tiles>
 <tiles layer="blockade" x="5920" y="0" width="640" height="272" tileWidth="16" tileHeight="16" widthInTiles="40" heightInTiles="17">
  <tile tx="80" ty="0" x="64" y="0" />
  <tile tx="240" ty="32" x="80" y="0" />
  <tile tx="0" ty="0" x="96" y="0" />
  <tile tx="240" ty="32" x="112" y="0" />
  <tile tx="0" ty="0" x="128" y="0" />
  <tile tx="240" ty="32" x="144" y="0" />
  <tile tx="0" ty="0" x="160" y="0" />
  <tile tx="240" ty="32" x="176" y="0" />
  <tile tx="0" ty="0" x="192" y="0" />
  <tile tx="96" ty="48" x="208" y="0" />
  <tile tx="16" ty="112" x="64" y="16" />
  <tile tx="48" ty="144" x="80" y="16" />
  <tile tx="0" ty="96" x="96" y="16" />
  <tile tx="208" ty="128" x="112" y="16" />
  <tile tx="224" ty="80" x="128" y="16" />
  <tile tx="208" ty="128" x="144" y="16" />
  <tile tx="224" ty="80" x="160" y="16" />
  <tile tx="0" ty="144" x="176" y="16" />
  <tile tx="64" ty="96" x="192" y="16" />
  <tile tx="64" ty="160" x="208" y="16" />
  <tile tx="80" ty="0" x="96" y="32" />
  <tile tx="240" ty="32" x="112" y="32" />
  <tile tx="0" ty="0" x="128" y="32" />
  <tile tx="32" ty="48" x="144" y="32" />
  <tile tx="96" ty="0" x="160" y="32" />
  <tile tx="96" ty="64" x="176" y="32" />
  <tile tx="16" ty="112" x="96" y="48" />
  <tile tx="48" ty="144" x="112" y="48" />
  <tile tx="64" ty="96" x="128" y="48" />
  <tile tx="64" ty="160" x="144" y="48" />
  <tile tx="144" ty="32" x="320" y="128" />
  <tile tx="112" ty="64" x="336" y="128" />
  <tile tx="128" ty="0" x="352" y="128" />
  <tile tx="112" ty="48" x="368" y="128" />
  <tile tx="192" ty="16" x="384" y="128" />
  <tile tx="0" ty="160" x="336" y="144" />
  <tile tx="144" ty="96" x="352" y="144" />
  <tile tx="48" ty="144" x="368" y="144" />
  <tile tx="80" ty="112" x="384" y="144" />
  <tile tx="96" ty="32" x="352" y="160" />
  <tile tx="160" ty="16" x="96" y="192" />
  <tile tx="112" ty="48" x="112" y="192" />
  <tile tx="128" ty="0" x="128" y="192" />
  <tile tx="176" ty="64" x="144" y="192" />
  <tile tx="48" ty="96" x="96" y="208" />
  <tile tx="208" ty="128" x="112" y="208" />
  <tile tx="224" ty="80" x="128" y="208" />
  <tile tx="16" ty="144" x="144" y="208" />
  <tile tx="96" ty="96" x="160" y="208" />
  <tile tx="144" ty="160" x="176" y="208" />
  <tile tx="160" ty="16" x="64" y="224" />
  <tile tx="112" ty="48" x="80" y="224" />
  <tile tx="16" ty="0" x="96" y="224" />
  <tile tx="240" ty="32" x="112" y="224" />
  <tile tx="0" ty="0" x="128" y="224" />
  <tile tx="240" ty="32" x="144" y="224" />
  <tile tx="0" ty="0" x="160" y="224" />
  <tile tx="96" ty="48" x="176" y="224" />
  <tile tx="48" ty="96" x="64" y="240" />
  <tile tx="208" ty="128" x="80" y="240" />
  <tile tx="224" ty="80" x="96" y="240" />
  <tile tx="208" ty="128" x="112" y="240" />
  <tile tx="224" ty="80" x="128" y="240" />
  <tile tx="208" ty="128" x="144" y="240" />
  <tile tx="224" ty="80" x="160" y="240" />
  <tile tx="16" ty="144" x="176" y="240" />
  <tile tx="96" ty="96" x="192" y="240" />
  <tile tx="144" ty="160" x="208" y="240" />
  <tile tx="80" ty="0" x="64" y="256" />
  <tile tx="240" ty="32" x="80" y="256" />
  <tile tx="0" ty="0" x="96" y="256" />
  <tile tx="240" ty="32" x="112" y="256" />
  <tile tx="0" ty="0" x="128" y="256" />
  <tile tx="240" ty="32" x="144" y="256" />
  <tile tx="0" ty="0" x="160" y="256" />
  <tile tx="240" ty="32" x="176" y="256" />
  <tile tx="0" ty="0" x="192" y="256" />
  <tile tx="96" ty="48" x="208" y="256" />
 </tiles>
 <sprites layer="meadow">
  <sprite className="Windmill" x="112" y="160" width="48" height="48" />
  <sprite className="Tree" x="176" y="176" width="32" height="32" />
  <sprite className="Blossom" x="352" y="160" width="32" height="32" />
  <sprite className="Gull" x="224" y="32" width="24" height="22" spawnAmount="3" spawnShape="meadow-3" />
  <sprite className="Coin" x="128" y="112" width="16" height="16" />
  <sprite className="Coin" x="144" y="96" width="16" height="16" />
  <sprite className="Coin" x="160" y="96" width="16" height="16" />
  <sprite className="Coin" x="176" y="96" width="16" height="16" />
  <sprite className="Coin" x="192" y="112" width="16" height="16" />
 </sprites>
 <sprites layer="stepping-stones">
  <sprite className="Tree" x="544" y="144" width="32" height="32" />
  <sprite className="Ruin" x="704" y="32" width="32" height="32" />
  <sprite className="Blossom" x="880" y="144" width="32" height="32" />
  <sprite className="Jelly" x="640" y="160" width="22" height="28" spawnAmount="2" spawnShape="stepping-stones-3" />
  <sprite className="Wasp" x="912" y="64" width="22" height="20" />
  <sprite className="Coin" x="672" y="144" width="16" height="16" />
  <sprite className="Coin" x="688" y="160" width="16" height="16" />
  <sprite className="Coin" x="704" y="160" width="16" height="16" />
  <sprite className="Coin" x="720" y="160" width="16" height="16" />
  <sprite className="Coin" x="736" y="160" width="16" height="16" />
  <sprite className="Coin" x="752" y="160" width="16" height="16" />
  <sprite className="Coin" x="768" y="144" width="16" height="16" />
 </sprites>
 <sprites layer="great-island">
  <sprite className="Tree" x="1136" y="80" width="32" height="32" />
  <sprite className="Windmill" x="1200" y="64" width="48" height="48" />
  <sprite className="Blossom" x="1264" y="80" width="32" height="32" />
  <sprite className="Tree" x="1312" y="80" width="32" height="32" />
  <sprite className="Gull" x="1344" y="16" width="24" height="22" spawnAmount="3" spawnShape="great-island-4" />
  <sprite className="Mine" x="1408" y="192" width="20" height="32" />
  <sprite className="Power" x="1232" y="240" width="16" height="16" />
  <sprite className="Coin" x="1184" y="32" width="16" height="16" />
  <sprite className="Coin" x="1200" y="32" width="16" height="16" />
  <sprite className="Coin" x="1216" y="32" width="16" height="16" />
  <sprite className="Coin" x="1232" y="32" width="16" height="16" />
  <sprite className="Coin" x="1248" y="32" width="16" height="16" />
  <sprite className="Coin" x="1264" y="32" width="16" height="16" />
 </sprites>
 <sprites layer="headland">
  <sprite className="Ruin" x="1680" y="128" width="32" height="32" />
  <sprite className="Tree" x="1728" y="128" width="32" height="32" />
  <sprite className="Blossom" x="1632" y="144" width="32" height="32" />
  <sprite className="Wasp" x="1776" y="32" width="22" height="20" spawnAmount="3" spawnShape="headland-3" />
  <sprite className="Coin" x="1648" y="96" width="16" height="16" />
  <sprite className="Coin" x="1664" y="80" width="16" height="16" />
  <sprite className="Coin" x="1680" y="64" width="16" height="16" />
  <sprite className="Coin" x="1696" y="64" width="16" height="16" />
  <sprite className="Coin" x="1712" y="64" width="16" height="16" />
  <sprite className="Coin" x="1728" y="80" width="16" height="16" />
  <sprite className="Coin" x="1744" y="96" width="16" height="16" />
 </sprites>
 <sprites layer="overhang">
  <sprite className="Tree" x="2352" y="176" width="32" height="32" />
  <sprite className="Jelly" x="2112" y="144" width="22" height="28" spawnAmount="3" spawnShape="overhang-1" />
  <sprite className="Ray" x="2400" y="96" width="38" height="28" />
  <sprite className="Coin" x="2160" y="176" width="16" height="16" />
  <sprite className="Coin" x="2176" y="192" width="16" height="16" />
  <sprite className="Coin" x="2192" y="192" width="16" height="16" />
  <sprite className="Coin" x="2208" y="192" width="16" height="16" />
  <sprite className="Coin" x="2224" y="176" width="16" height="16" />
 </sprites>
 <sprites layer="gorge">
  <sprite className="Blossom" x="2672" y="160" width="32" height="32" />
  <sprite className="Ruin" x="2848" y="192" width="32" height="32" />
  <sprite className="Mine" x="2720" y="112" width="20" height="32" />
  <sprite className="Mine" x="2864" y="144" width="20" height="32" />
  <sprite className="Gull" x="2944" y="80" width="24" height="22" spawnAmount="2" spawnShape="gorge-4" />
  <sprite className="Coin" x="2576" y="128" width="16" height="16" />
  <sprite className="Coin" x="2592" y="128" width="16" height="16" />
  <sprite className="Coin" x="2608" y="128" width="16" height="16" />
  <sprite className="Coin" x="2624" y="128" width="16" height="16" />
  <sprite className="Coin" x="2640" y="128" width="16" height="16" />
 </sprites>
 <sprites layer="minefield">
  <sprite className="Ruin" x="3248" y="192" width="32" height="32" />
  <sprite className="Mine" x="3104" y="16" width="20" height="32" spawnAmount="7" spawnShape="minefield-1" />
  <sprite className="Coin" x="3104" y="32" width="16" height="16" spawnAmount="6" spawnShape="minefield-2" />
  <sprite className="Heart" x="3488" y="128" width="16" height="16" />
 </sprites>
 <sprites layer="slalom">
  <sprite className="Tree" x="3632" y="112" width="32" height="32" />
  <sprite className="Blossom" x="4080" y="128" width="32" height="32" />
  <sprite className="Wasp" x="3744" y="64" width="22" height="20" />
  <sprite className="Wasp" x="3984" y="160" width="22" height="20" />
  <sprite className="Ray" x="4160" y="64" width="38" height="28" />
  <sprite className="Coin" x="3616" y="64" width="16" height="16" />
  <sprite className="Coin" x="3632" y="64" width="16" height="16" />
  <sprite className="Coin" x="3648" y="64" width="16" height="16" />
  <sprite className="Coin" x="3664" y="64" width="16" height="16" />
  <sprite className="Coin" x="3840" y="192" width="16" height="16" />
  <sprite className="Coin" x="3856" y="192" width="16" height="16" />
  <sprite className="Coin" x="3872" y="192" width="16" height="16" />
  <sprite className="Coin" x="3888" y="192" width="16" height="16" />
 </sprites>
 <sprites layer="pirates">
  <sprite className="Tree" x="4304" y="176" width="32" height="32" />
  <sprite className="Windmill" x="4640" y="176" width="48" height="48" />
  <sprite className="Blimp" x="4608" y="80" width="56" height="40" />
  <sprite className="Wasp" x="4480" y="32" width="22" height="20" spawnAmount="2" spawnShape="pirates-3" />
  <sprite className="Power" x="4400" y="112" width="16" height="16" />
 </sprites>
 <sprites layer="archipelago">
  <sprite className="Blossom" x="4832" y="32" width="32" height="32" />
  <sprite className="Tree" x="4944" y="160" width="32" height="32" />
  <sprite className="Ruin" x="5088" y="48" width="32" height="32" />
  <sprite className="Tree" x="5312" y="32" width="32" height="32" />
  <sprite className="Gull" x="5168" y="16" width="24" height="22" spawnAmount="3" spawnShape="archipelago-4" />
  <sprite className="Jelly" x="5040" y="176" width="22" height="28" spawnAmount="2" spawnShape="archipelago-5" />
  <sprite className="Coin" x="4928" y="112" width="16" height="16" />
  <sprite className="Coin" x="4944" y="112" width="16" height="16" />
  <sprite className="Coin" x="4960" y="112" width="16" height="16" />
  <sprite className="Coin" x="4976" y="112" width="16" height="16" />
 </sprites>
 <sprites layer="migration">
  <sprite className="Tree" x="5632" y="192" width="32" height="32" />
  <sprite className="Blossom" x="5664" y="192" width="32" height="32" />
  <sprite className="Ray" x="5568" y="16" width="38" height="28" spawnAmount="3" spawnShape="migration-2" />
  <sprite className="Gull" x="5472" y="16" width="24" height="22" spawnAmount="5" spawnShape="migration-3" />
  <sprite className="Coin" x="5728" y="144" width="16" height="16" />
  <sprite className="Coin" x="5744" y="128" width="16" height="16" />
  <sprite className="Coin" x="5760" y="112" width="16" height="16" />
  <sprite className="Coin" x="5776" y="96" width="16" height="16" />
  <sprite className="Coin" x="5792" y="80" width="16" height="16" />
 </sprites>
 <sprites layer="blockade">
  <sprite className="Ruin" x="6032" y="160" width="32" height="32" />
  <sprite className="Tree" x="6256" y="96" width="32" height="32" />
  <sprite className="Blimp" x="6432" y="32" width="56" height="40" />
  <sprite className="Blimp" x="6480" y="176" width="56" height="40" />
  <sprite className="Heart" x="6272" y="48" width="16" height="16" />
  <sprite className="Coin" x="6240" y="224" width="16" height="16" />
  <sprite className="Coin" x="6256" y="224" width="16" height="16" />
  <sprite className="Coin" x="6272" y="224" width="16" height="16" />
  <sprite className="Coin" x="6288" y="224" width="16" height="16" />
  <sprite className="Coin" x="6304" y="224" width="16" height="16" />
 </sprites>
 <shapes>
  <shape guid="meadow-3" x="224" y="32" width="192" height="96" />
  <shape guid="stepping-stones-3" x="640" y="160" width="160" height="80" />
  <shape guid="great-island-4" x="1344" y="16" width="128" height="64" />
  <shape guid="headland-3" x="1776" y="32" width="160" height="96" />
  <shape guid="overhang-1" x="2112" y="144" width="192" height="96" />
  <shape guid="gorge-4" x="2944" y="80" width="80" height="112" />
  <shape guid="minefield-1" x="3104" y="16" width="368" height="160" />
  <shape guid="minefield-2" x="3104" y="32" width="368" height="144" />
  <shape guid="pirates-3" x="4480" y="32" width="112" height="176" />
  <shape guid="archipelago-4" x="5168" y="16" width="112" height="144" />
  <shape guid="archipelago-5" x="5040" y="176" width="128" height="80" />
  <shape guid="migration-2" x="5568" y="16" width="320" height="160" />
  <shape guid="migration-3" x="5472" y="16" width="224" height="160" />
 </shapes>
</level>
