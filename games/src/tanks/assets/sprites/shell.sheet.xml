<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="6x10" count="3" pivot="3,5">
 <animation name="player" frames="0" />
 <animation name="enemy" frames="1" />
 <animation name="boss" frames="2" />
</sheet>
