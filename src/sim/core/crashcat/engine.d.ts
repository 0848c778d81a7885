export * from 'crashcat';
