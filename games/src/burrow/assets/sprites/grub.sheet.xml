<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="14x12" count="4" pivot="7,7">
 <animation name="walk" frames="0-3" fps="10" />
</sheet>
