import { StrictMode, useState, type JSX } from 'react';
import { createRoot } from 'react-dom/client';
import 'spam-sweeper';
import 'spam-sweeper/jsx';

function App(): JSX.Element {
  const [size, setSize] = useState(6);
  const [moves, setMoves] = useState(0);
  const [status, setStatus] = useState('ready');
  return (
    <>
      <spam-sweeper
        size={size}
        mines="4"
        seed="example"
        strings={{ new: 'Again' }}
        onsweeper-move={({ detail }) => {
          setMoves((count) => count + 1);
          setStatus(detail.state.status);
        }}
      />
      <p>
        <output>
          {moves} moves, {status}
        </output>{' '}
        <button type="button" onClick={() => setSize(size + 2)}>
          Larger
        </button>
      </p>
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
