<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="48x40" count="4" pivot="24,24">
 <animation name="walk" frames="0-3" fps="10" />
</sheet>
