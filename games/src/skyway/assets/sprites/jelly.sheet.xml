<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="22x28" count="6" pivot="11,14">
 <animation name="fly" frames="0-5" fps="7.5" />
</sheet>
