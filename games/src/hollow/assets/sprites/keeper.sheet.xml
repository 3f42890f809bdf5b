<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="32x32" count="3" pivot="15,30">
 <animation name="idle" frames="0-1" fps="2" />
 <animation name="talk" frames="0,2" fps="7.5" />
</sheet>
