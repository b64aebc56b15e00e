<path d="M5 34h33v5H7z" fill="var(--maze-shadow)" />
<g class="inked">
  <path d="M4 10l2-7h28l2 7z" fill="var(--art-wood-light)" />
  <path d="M4 10h32v27H4z" fill="var(--art-wood-light)" />
  <path d="M9 14.5h22v18H9z" fill="var(--art-wood)" stroke-width="1" />
  <path d="M14.5 15v17m5.5-17v17m5.5-17v17M15 4l-.7 5.5M25 4l.7 5.5" stroke="var(--art-wood-dark)" stroke-width="0.9" />
  <path d="M9 28.5l18-14h4v4l-18 14H9z" fill="var(--art-wood-light)" stroke-width="1" />
  <path d="M6.6 12.4h0m26.8 0h0m0 22.3h0m-26.8 0h0" stroke-width="1.8" />
</g>
