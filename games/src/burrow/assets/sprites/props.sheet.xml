<?xml version='1.0' encoding='UTF-8'?>
<sheet frame="16x16" count="7" pivot="8,8">
 <animation name="crate" frames="0" />
 <animation name="chest" frames="1" />
 <animation name="open" frames="2" />
 <animation name="torch" frames="3-6" fps="10" />
</sheet>
