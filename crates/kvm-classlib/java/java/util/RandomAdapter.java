package java.util;

import java.util.random.RandomGenerator;

/** Any generator in the shape of a {@link Random}. */
final class RandomAdapter extends Random {
    /** Null while the superclass's constructor runs. */
    private final transient RandomGenerator generator;

    RandomAdapter(RandomGenerator generator) {
        super(0);
        this.generator = generator;
    }

    public void setSeed(long seed) {
        if (generator != null) {
            throw new UnsupportedOperationException();
        }
    }

    public boolean isDeprecated() {
        return generator.isDeprecated();
    }

    public boolean nextBoolean() {
        return generator.nextBoolean();
    }

    public void nextBytes(byte[] bytes) {
        generator.nextBytes(bytes);
    }

    public int nextInt() {
        return generator.nextInt();
    }

    public int nextInt(int bound) {
        return generator.nextInt(bound);
    }

    public int nextInt(int origin, int bound) {
        return generator.nextInt(origin, bound);
    }

    public long nextLong() {
        return generator.nextLong();
    }

    public long nextLong(long bound) {
        return generator.nextLong(bound);
    }

    public long nextLong(long origin, long bound) {
        return generator.nextLong(origin, bound);
    }

    public float nextFloat() {
        return generator.nextFloat();
    }

    public float nextFloat(float bound) {
        return generator.nextFloat(bound);
    }

    public float nextFloat(float origin, float bound) {
        return generator.nextFloat(origin, bound);
    }

    public double nextDouble() {
        return generator.nextDouble();
    }

    public double nextDouble(double bound) {
        return generator.nextDouble(bound);
    }

    public double nextDouble(double origin, double bound) {
        return generator.nextDouble(origin, bound);
    }

    public double nextGaussian() {
        return generator.nextGaussian();
    }

    public double nextGaussian(double mean, double deviation) {
        return generator.nextGaussian(mean, deviation);
    }

    public double nextExponential() {
        return generator.nextExponential();
    }

    public String toString() {
        return "RandomWrapper[" + generator + "]";
    }
}
