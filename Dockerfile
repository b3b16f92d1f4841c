FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && rm -r /src \
    && useradd --system --uid 10001 questledger \
    && install -d -o questledger /data

USER questledger
ENV QUESTLEDGER_DATABASE=sqlite:////data/questledger.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
CMD ["questledger", "serve", "--host", "0.0.0.0"]
