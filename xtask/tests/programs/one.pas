var n: integer;
begin read(n); writeln(n) end.
