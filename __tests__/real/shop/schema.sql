DROP TABLE IF EXISTS orders;
DROP TABLE IF EXISTS payments;
CREATE TABLE orders (number INTEGER PRIMARY KEY, status TEXT);
CREATE TABLE payments (number INTEGER);
INSERT INTO orders VALUES (7, 'open'), (8, 'open');
