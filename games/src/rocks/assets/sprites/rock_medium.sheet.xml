<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="30x30" count="24" pivot="15,15">
 <animation name="spin" frames="0-11" fps="15" />
 <animation name="spin_ice" frames="12-23" fps="15" />
</sheet>
