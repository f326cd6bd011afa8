module.exports = {
  productionSourceMap: false,
  devServer: {
    host: '127.0.0.1',
    // The desk's screens show faults of the build at once.
    overlay: { warnings: false, errors: true },
  },
  chainWebpack(config) {
    config.plugins.delete('prefetch');
    config.plugin('preload').tap(() => [{ rel: 'preload', include: 'initial' }]);
    config.optimization.minimize(false);
  },
};
