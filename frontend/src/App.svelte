<main><h1>Tabiya</h1></main>
