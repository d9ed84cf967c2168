<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-idx-array">
    <comment>IDX array</comment>
    <glob pattern="*idx[1-4]-ubyte"/>
    <glob pattern="*idx[1-4]-ubyte.gz"/>
  </mime-type>
  <mime-type type="application/x-recordio">
    <comment>RecordIO dataset</comment>
    <magic priority="60"><match type="little32" offset="0" value="0xced7230a"/></magic>
    <glob pattern="*.rec" weight="40"/>
  </mime-type>
  <mime-type type="application/x-tfrecord">
    <comment>TFRecord dataset</comment>
    <glob pattern="*.tfrecord"/>
    <glob pattern="*.tfrecords"/>
    <glob pattern="*.tfrecord-*-of-*"/>
  </mime-type>
  <mime-type type="application/x-safetensors">
    <comment>safetensors weights</comment>
    <glob pattern="*.safetensors"/>
  </mime-type>
  <mime-type type="application/x-gguf">
    <comment>GGUF model</comment>
    <glob pattern="*.gguf"/>
  </mime-type>
  <mime-type type="application/x-numpy-array">
    <comment>NumPy array</comment>
    <glob pattern="*.npy"/>
  </mime-type>
  <mime-type type="application/x-bytegloss-lesson">
    <comment>bytegloss lesson</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lesson.yaml"/>
  </mime-type>
</mime-info>
