<ellipse cx="20" cy="36.5" rx="13" ry="3.2" fill="var(--maze-shadow)" />
<g class="inked">
  <path d="M33 38V7" stroke-width="3.6" />
  <path d="M33 38V7" stroke="var(--art-wood-light)" stroke-width="1.4" />
  <path d="M33-1l3.2 8h-6.4z" fill="var(--art-steel)" stroke-width="1.1" />
  <path d="M12 33v5h6v-5zm8 0v5h6v-5z" fill="var(--art-coal)" stroke-width="1.1" />
  <path d="M12 20h14q3 6 3 13.5q-10 2-20 0q0-8 3-13.5z" fill="var(--art-red)" />
  <path d="M9.6 29h19" stroke-width="2.6" />
  <path d="M26 24l7 2" stroke-width="5" />
  <path d="M26 24l6.5 1.9" stroke="var(--art-steel)" stroke-width="2.4" />
  <circle cx="19" cy="14.5" r="7.5" fill="var(--art-skin)" />
  <path d="M8.5 12.5l3-1.5q1-8.5 7.5-8.5t7.5 8.5l3 1.5z" fill="var(--art-steel)" />
  <path d="M14.5 14l3 1.2m6-1.2l-3 1.2" stroke-width="1.7" />
  <path d="M15 20q4-3.5 8 0" fill="none" stroke-width="1.8" />
</g>
