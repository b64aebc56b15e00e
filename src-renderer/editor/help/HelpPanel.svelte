<!-- @component Help that stays beside the work. -->
<p>Click a + on the map to add a room, and drag from one room to another to join them.</p>
