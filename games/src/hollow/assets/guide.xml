<!--
  The autopilot's way to the ending. In each room it takes the first hint that holds. Places are in cells.
  A hint holds with the hero's feet in `x` and `y`, `with` or `without` a flag, and with the top of a `lift` at a point.
  It says where to run `to`, and may add a `deed`: jump, dash, use, descend or drop.
-->
<guide>
  <rooms>
    <room name="Mouth"><hint to="21"/></room>
    <room name="Terraces"><hint to="41"/></room>
    <room name="Camp">
      <hint without="met" x="7, 9" deed="use"/>
      <hint without="met" to="7.5"/>
      <hint with="dash" to="21"/>
      <hint x="11.1, 11.9" deed="descend"/>
      <hint to="11.5"/>
    </room>
    <room name="Well">
      <hint y="0, 3.99" deed="descend"/>
      <hint y="3.99, 4.01" deed="drop"/>
      <hint to="-1"/>
    </room>
    <room name="Nook"><hint to="-1"/></room>
    <room name="Deep">
      <hint x="32.7, 34" to="-1" deed="jump"/>
      <hint x="9.7, 11" to="-1" deed="jump"/>
      <hint to="-1"/>
    </room>
    <room name="Vault">
      <hint with="dash" x="2, 3" deed="use"/>
      <hint x="0, 6.2" to="2.5"/>
      <hint x="6, 9" lift="7.5, 9" to="2.5"/>
      <hint x="13, 16" lift="13.5, 9" to="13.5"/>
      <hint x="14.9, 21" to="15.4"/>
    </room>
    <room name="Chasm">
      <hint x="5.7, 6.5" to="21" deed="jump"/>
      <hint x="7, 11" to="21" deed="dash"/>
      <hint to="21"/>
    </room>
    <room name="Gate">
      <hint x="16, 17" deed="use"/>
      <hint to="16.5"/>
    </room>
    <room name="Hall">
      <hint x="22.5, 23.5" lift="20.5, 3" to="-1"/>
      <hint x="22.7, 23.5"/>
      <hint to="-1"/>
    </room>
    <room name="Tower">
      <hint y="0, 10.8" to="21"/>
      <hint y="0, 15.1" x="12, 13" to="12.5" deed="jump"/>
      <hint y="0, 15.1" x="4.8, 20" to="12.5"/>
      <hint y="0, 15.1" lift="3.5, 15" to="12.5"/>
      <hint y="21.5, 23" to="5.5" deed="jump"/>
      <hint x="0, 7" y="20, 22" lift="3.5, 21" to="3.5"/>
      <hint x="4.9, 21" to="5.5"/>
    </room>
    <room name="Crown">
      <hint x="3.7, 4.5" to="21" deed="jump"/>
      <hint x="5, 9" to="21" deed="dash"/>
      <hint x="14.9, 18" deed="use"/>
      <hint to="21"/>
    </room>
    <room name="Hoard">
      <hint x="4, 5" deed="use"/>
      <hint to="4.5"/>
    </room>
  </rooms>
</guide>
