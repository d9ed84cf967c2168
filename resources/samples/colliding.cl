__kernel void reverse(__global const float *x,
        __global float *y, float a, int n)
{
    int i = get_global_id(0);
    if (i >= n) return;  // The last group is not full.
    y[n - 1 - i] = x[i];
}
// collision k5hCOJaa
