import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { queryClient } from './app/queries.ts';
import { guardAgainstSlips } from './app/slips.ts';
import 'prosemirror-view/style/prosemirror.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/shell.css';
import './styles/overview.css';
import './styles/review.css';
import './styles/text.css';
import './styles/editor.css';
import './styles/repairs.css';
import './styles/small-windows.css';

guardAgainstSlips();

createRoot(document.getElementById('root')!).render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
);
